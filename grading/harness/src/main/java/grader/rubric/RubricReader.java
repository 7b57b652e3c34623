package grader.rubric;

import grader.api.Check;
import grader.api.Exercise;
import grader.api.Mistake;
import grader.api.StandIn;
import grader.results.Points;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads the rubric off the annotations in the packages under {@code checks}, and refuses one that has a hole. */
final class RubricReader {

    private final Class<?> view;
    private final Exercise exercise;
    private final List<String> questions;
    private final List<Method> neighbours;

    private RubricReader(Class<?> view, List<Class<?>> classes) {
        this.view = view;
        exercise = view.getAnnotation(Exercise.class);
        questions = List.of(exercise.questions());
        neighbours = classes.stream()
                .filter(type -> type.getPackageName().equals(view.getPackageName()))
                .flatMap(RubricReader::methodsInSourceOrder)
                .toList();
    }

    static List<ExerciseSpec> read() {
        List<Class<?>> classes = ClassPath.filesUnder(Rubric.PACKAGE).stream()
                .filter(name -> name.endsWith(".class") && !name.contains("$"))
                .<Class<?>>map(RubricReader::load)
                .toList();
        List<Class<?>> views = classes.stream()
                .filter(type -> type.isAnnotationPresent(Exercise.class))
                .sorted(Comparator.comparing(
                        type -> type.getAnnotation(Exercise.class).order()))
                .toList();
        require(!views.isEmpty(), "No interface under the package checks is an @Exercise");
        var lab = new ArrayList<ExerciseSpec>();
        int declarations = 0;
        for (Class<?> view : views) {
            ExerciseSpec exercise = new RubricReader(view, classes).exercise(declarations);
            require(
                    lab.stream().noneMatch(other -> other.id().equals(exercise.id())),
                    "Two exercises have the id " + exercise.id());
            declarations += exercise.declarations().size();
            lab.add(exercise);
        }
        return List.copyOf(lab);
    }

    private ExerciseSpec exercise(int firstIndex) {
        require(exercise.className().contains("."), exercise.className() + " needs a package");
        marked(Check.class)
                .forEach(check -> requireListed(check.getAnnotation(Check.class).question()));
        Stream.of(exercise.first()).forEach(this::requireListed);
        marked(Mistake.class)
                .forEach(mistake ->
                        requireListed(mistake.getAnnotation(Mistake.class).question()));
        List<Method> methods = Arrays.stream(view.getDeclaredMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .sorted(Comparator.comparing((Method method) -> questions.indexOf(method.getName()))
                        .thenComparing(Method::toString))
                .toList();
        var declarations = new ArrayList<Declaration>();
        for (Method method : methods) {
            Method standIn = marked(StandIn.class)
                    .filter(candidate -> candidate.getName().equals(method.getName()))
                    .findFirst()
                    .orElse(null);
            declarations.add(new Declaration(firstIndex + declarations.size(), method, standIn));
        }
        return new ExerciseSpec(view, questions.stream().map(this::question).toList(), List.copyOf(declarations));
    }

    private QuestionSpec question(String id) {
        List<CheckSpec> checks = marked(Check.class)
                .filter(method -> method.getAnnotation(Check.class).question().equals(id))
                .map(this::check)
                .toList();
        require(!checks.isEmpty(), "The question " + id + " of " + exercise.id() + " has no @Check");
        return new QuestionSpec(
                id,
                checks,
                marked(Mistake.class)
                        .filter(method ->
                                method.getAnnotation(Mistake.class).question().equals(id))
                        .toList());
    }

    private CheckSpec check(Method method) {
        Check check = method.getAnnotation(Check.class);
        String questionKey = exercise.id() + "/" + check.question();
        String key = questionKey + "/" + method.getName();
        require(check.points() > 0, "The check " + key + " is worth no point");
        require(
                method.getDeclaringClass().getName().endsWith("Checks"),
                "Maven only runs the check " + key + " if the name of its class ends with Checks");
        require(
                Arrays.stream(method.getDeclaringClass().getDeclaredFields())
                        .allMatch(field -> Modifier.isStatic(field.getModifiers())),
                "The class of the check " + key + " serves every student, so it may have no instance field");
        return new CheckSpec(
                exercise.id(),
                check.question(),
                questionKey,
                key,
                method,
                Points.of(check.points()),
                List.of(check.after()));
    }

    private Stream<Method> marked(Class<? extends Annotation> annotation) {
        return neighbours.stream()
                .filter(method -> method.isAnnotationPresent(annotation))
                .peek(method -> method.setAccessible(true));
    }

    /** Reflection has no order, and an author puts the simplest check first. */
    private static Stream<Method> methodsInSourceOrder(Class<?> type) {
        var node = new ClassNode();
        new ClassReader(ClassPath.bytesOf(type)).accept(node, ClassReader.SKIP_CODE);
        List<String> names = node.methods.stream().map(method -> method.name).toList();
        return Arrays.stream(type.getDeclaredMethods())
                .sorted(Comparator.comparing(method -> names.indexOf(method.getName())));
    }

    private void requireListed(String question) {
        require(questions.contains(question), "The @Exercise " + exercise.id() + " lists no question " + question);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }

    private static Class<?> load(String file) {
        String name = file.substring(0, file.length() - ".class".length()).replace('/', '.');
        try {
            return Class.forName(name, false, RubricReader.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
