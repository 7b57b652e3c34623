package grader.session;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.Compilation;
import grader.compile.Steps;
import grader.results.Failure;
import grader.rubric.ClassPath;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.source.Blueprint;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Builds a submission for a rubric of views, and keys the result by exercise and question. */
public final class RubricBlueprint {
    private static @Nullable Blueprint blueprint;

    private RubricBlueprint() {}

    public static Build build(
            Builder builder, List<SourceFile> sources, Rubric rubric, Language language, Steps steps) {
        List<String> ids = rubric.exercises().stream().map(ExerciseSpec::id).toList();
        Build build = builder.build(sources, of(rubric), ids, language, steps);
        var lost = new LinkedHashMap<String, Failure>();
        var unusable = new LinkedHashMap<String, Failure>();
        var files = new LinkedHashMap<String, Compilation>();
        for (ExerciseSpec exercise : rubric.withNeeded()) {
            String name = nameOf(exercise);
            if (ids.contains(exercise.id())) {
                lost.compute(exercise.id(), (_, _) -> build.lost().get(name));
                files.compute(exercise.id(), (_, _) -> build.files().get(name));
            }
            exercise.questions()
                    .forEach(question -> unusable.compute(
                            exercise.id() + "/" + question.id(),
                            (_, _) -> build.unusable().get(name + "#" + question.id())));
            exercise.declarations()
                    .forEach(method -> unusable.compute(
                            method.questionKey(), (_, _) -> build.unusable().get(name + "#" + nameOf(method))));
        }
        return new Build(build.programs(), lost, unusable, files, build.repairs(), build.flags(), build.sources());
    }

    private static synchronized Blueprint of(Rubric rubric) {
        if (blueprint == null) {
            var declarations = new LinkedHashMap<String, byte[]>();
            var classes = new LinkedHashMap<String, List<String>>();
            for (ExerciseSpec exercise : rubric.lab()) {
                declarations.put(nameOf(exercise), declarationsOf(exercise));
                var names = new ArrayList<>(List.of(nameOf(exercise)));
                rubric.lab().stream().filter(exercise::needs).forEach(needed -> names.add(nameOf(needed)));
                classes.put(exercise.id(), names);
            }
            var given = new LinkedHashMap<String, byte[]>();
            rubric.given().forEach(type -> read(type, given));
            blueprint = Blueprint.of(declarations, classes, given, List.of(), List.of());
        }
        return blueprint;
    }

    private static void read(Class<?> type, Map<String, byte[]> given) {
        given.put(type.getName().replace('.', '/'), ClassPath.bytesOf(type));
        List.of(type.getDeclaredClasses()).forEach(nested -> read(nested, given));
    }

    private static byte[] declarationsOf(ExerciseSpec exercise) {
        var type = new ClassWriter(0);
        type.visit(Opcodes.V25, Opcodes.ACC_PUBLIC, nameOf(exercise), null, "java/lang/Object", null);
        int shared = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        exercise.constants()
                .forEach((name, value) -> type.visitField(shared | Opcodes.ACC_FINAL, name, "I", null, value));
        for (Declaration declaration : exercise.declarations()) {
            int access = declaration.kind() == Declaration.Kind.STATIC ? shared : Opcodes.ACC_PUBLIC;
            MethodVisitor method = type.visitMethod(access, nameOf(declaration), declaration.descriptor(), null, null);
            int first = declaration.kind() == Declaration.Kind.INSTANCE ? 1 : 0;
            for (int i = first; i < declaration.viewMethod().getParameterCount(); i++) {
                method.visitParameter(declaration.parameterName(i), 0);
            }
        }
        return type.toByteArray();
    }

    private static String nameOf(ExerciseSpec exercise) {
        return exercise.className().replace('.', '/');
    }

    private static String nameOf(Declaration declaration) {
        return declaration.kind() == Declaration.Kind.CONSTRUCTOR ? "<init>" : declaration.name();
    }
}
