package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.source.SourceFile;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A constant whose value in the student's file is not the one that the assignment states. */
record ChangedConstant(String name, int found, int stated) {
    /** Only one that the failed check may have gone through counts: javac inlines it, so the source must name it. */
    static Optional<ChangedConstant> find(CheckSpec check, Judge.Conditions under, Set<Declaration> reached) {
        Session session = under.program().session();
        ExerciseSpec exercise = session.exerciseOf(check);
        if (exercise.view() == null) {
            return Optional.empty();
        }
        ClassNode type = under.program()
                .forViews()
                .original(exercise.classes().getFirst())
                .orElseThrow();
        SourceFile file = under.program().program().origins().get(type.name);
        Map<String, Integer> stated = session.lab().view(exercise).constants();
        Set<String> ran = reached.stream()
                .filter(method -> method.target().owner().equals(type.name)
                        && !under.standIns().methods().contains(method))
                .map(Declaration::name)
                .collect(toSet());
        return type.fields.stream()
                .filter(field -> file != null && stated.containsKey(field.name) && field.value instanceof Integer)
                .map(field ->
                        new ChangedConstant(field.name, (Integer) field.value, requireNonNull(stated.get(field.name))))
                .filter(constant -> constant.found != constant.stated)
                .filter(constant -> type.methods.stream()
                        .filter(method -> ran.contains(method.name))
                        .anyMatch(method -> constant.isNamedIn(method, requireNonNull(file))))
                .findFirst();
    }

    private boolean isNamedIn(MethodNode method, SourceFile file) {
        IntSummaryStatistics lines = Arrays.stream(method.instructions.toArray())
                .filter(LineNumberNode.class::isInstance)
                .mapToInt(number -> ((LineNumberNode) number).line)
                .summaryStatistics();
        return file.text()
                .lines()
                .limit(Math.max(0, lines.getMax()))
                .skip(lines.getMin() - 1L)
                .anyMatch(Pattern.compile("\\b" + name + "\\b").asPredicate());
    }
}
