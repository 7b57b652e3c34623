package grader.author;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import grader.api.Check;
import grader.api.Exercise;
import grader.api.Hint;
import grader.api.Mistake;
import grader.api.StandIn;
import grader.author.TestFinder.Found;
import grader.lab.ClassLinks;
import grader.results.Location;
import grader.results.Points;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.QuestionSpec;
import grader.rubric.Words;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Makes exercises of test classes and questions of test methods, as far as no annotation says otherwise. */
final class RubricReader {
    private final TestFinder found;
    private final Annotated annotated;
    private final LabClasses compiled;
    private final List<String> expected;
    private final AuthorMessages messages;

    /** @param declared the reference's classes that a submission is expected to have */
    RubricReader(
            TestFinder found, Annotated annotated, LabClasses compiled, Set<String> declared, AuthorMessages messages) {
        this.found = found;
        this.annotated = annotated;
        this.compiled = compiled;
        this.messages = messages;
        expected = declared.stream()
                .filter(name -> name.equals(ClassLinks.topLevel(name)))
                .toList();
    }

    List<ExerciseSpec> exercises() {
        if (found.tests().isEmpty()) {
            throw messages.refusal("noTest");
        }
        Map<String, List<Found>> byExercise = found.tests().stream()
                .sorted(comparing((Found test) ->
                                annotationOf(List.of(test)).map(Exercise::order).orElse(Integer.MAX_VALUE))
                        .thenComparing(this::isHidden)
                        .thenComparing(test -> annotated.exerciseOf(test.topLevel())))
                .collect(groupingBy(
                        test -> annotated.exerciseOf(test.topLevel()), LinkedHashMap::new, Collectors.toList()));
        annotated
                .marked(Mistake.class)
                .forEach(mistake -> annotated.require(
                        byExercise.containsKey(annotated.exerciseOf(mistake.getDeclaringClass())),
                        compiled.locate(mistake),
                        "noExercise"));
        annotated
                .marked(StandIn.class)
                .forEach(standIn -> annotated.require(
                        byExercise.containsKey(annotated.exerciseOf(standIn.getDeclaringClass())),
                        compiled.locate(standIn),
                        "noExercise"));
        List<ExerciseSpec> exercises = byExercise.entrySet().stream()
                .map(tests -> exercise(tests.getKey(), tests.getValue()))
                .toList();
        Set<String> questions = exercises.stream()
                .flatMap(ExerciseSpec::checks)
                .map(CheckSpec::question)
                .collect(toSet());
        annotated
                .marked(StandIn.class)
                .forEach(standIn -> Stream.of(
                                standIn.getAnnotation(StandIn.class).onlyFor())
                        .forEach(question -> annotated.require(
                                questions.contains(question), compiled.locate(standIn), "notInTheLab", question)));
        return exercises;
    }

    private ExerciseSpec exercise(String id, List<Found> tests) {
        Class<?> head = annotated.headOf(tests.getFirst().topLevel());
        Optional<Class<?>> view = annotated.viewOf(head);
        tests.forEach(test ->
                annotated.require(annotated.viewOf(test.topLevel()).equals(view), test.location(), "sameId", id));
        Optional<Exercise> annotation = annotationOf(tests);
        Map<String, List<CheckSpec>> checks = tests.stream()
                .map(test -> check(id, test, tests))
                .collect(groupingBy(CheckSpec::question, LinkedHashMap::new, Collectors.toList()));
        List<String> listed =
                annotation.map(exercise -> List.of(exercise.questions())).orElse(List.of());
        List<String> first =
                annotation.map(exercise -> List.of(exercise.first())).orElse(List.of());
        Stream.concat(listed.stream(), first.stream())
                .forEach(question -> requireQuestion(checks, question, compiled.locate(head)));
        checks.forEach((question, own) -> {
            Location at = own.getFirst().test().location();
            annotated.require(listed.isEmpty() || listed.contains(question), at, "unlisted", question, id);
            own.forEach(check -> check.after()
                    .forEach(earlier ->
                            requireQuestion(checks, earlier, check.test().location())));
        });
        List<Method> mistakes = annotated.mistakesOf(id);
        mistakes.forEach(mistake -> requireChecks(mistake, checks));
        // A stand-in that no question answers for would also serve the tests of its own method.
        annotated
                .marked(StandIn.class)
                .filter(standIn -> view.isEmpty()
                        && annotated.exerciseOf(standIn.getDeclaringClass()).equals(id))
                .forEach(standIn -> {
                    String question = standIn.getAnnotation(StandIn.class).question();
                    annotated.require(
                            checks.containsKey(question.isEmpty() ? standIn.getName() : question),
                            compiled.locate(standIn),
                            "standIn.noQuestion",
                            standIn.getName());
                });
        List<String> order = listed.isEmpty() ? List.copyOf(checks.keySet()) : listed;
        double compilation = annotation
                .map(Exercise::compilation)
                .filter(points -> !points.isNaN())
                .orElse(view.isPresent() ? 1.0 : 0.0);
        return new ExerciseSpec(
                id,
                TestFinder.displayNameOf(head)
                        .map(Words::of)
                        .or(() -> view.flatMap(type -> annotated.words().find(type.getName(), "title")))
                        .orElse(Words.of(id)),
                view.map(Class::getName).orElse(null),
                view.map(this::classesOf).orElseGet(() -> classesOf(id, tests)),
                order.stream()
                        .map(question ->
                                question(question, requireNonNull(checks.get(question)), mistakes, view.isPresent()))
                        .toList(),
                Stream.concat(first.stream(), order.stream()).distinct().toList(),
                Points.of(compilation));
    }

    private QuestionSpec question(String id, List<CheckSpec> checks, List<Method> mistakes, boolean ofView) {
        CheckSpec only = checks.getFirst();
        boolean hasTitle = !ofView
                && checks.size() == 1
                && only.id().equals(id)
                && !only.title().equals(Words.of(id));
        return new QuestionSpec(
                id,
                hasTitle ? only.title() : null,
                checks,
                mistakes.stream()
                        .filter(mistake ->
                                mistake.getAnnotation(Mistake.class).question().equals(id))
                        .map(annotated::specOf)
                        .toList(),
                Points.ZERO);
    }

    private CheckSpec check(String exercise, Found test, List<Found> neighbours) {
        Method method = test.method();
        Check check = method.getAnnotation(Check.class);
        String question = check == null ? "" : check.question();
        String id = idOf(
                test,
                neighbours.stream()
                        .filter(other -> questionNamedBy(other).equals(question))
                        .toList());
        Points points =
                Points.of(check == null || !Double.isFinite(check.points()) ? check == null ? 1 : 0 : check.points());
        annotated.require(points.hundredths() > 0, test.location(), "noPoint");
        annotated.require(
                !question.contains("/") && !question.equals(ExerciseSpec.COMPILATION),
                test.location(),
                "badId",
                question);
        String className = method.getDeclaringClass().getName();
        boolean usesOurs = check != null || annotated.viewOf(test.topLevel()).isPresent();
        Hint hint = method.getAnnotation(Hint.class);
        return new CheckSpec(
                exercise,
                question.isEmpty() ? id : question,
                id,
                Optional.ofNullable(test.displayName())
                        .map(Words::of)
                        .or(() -> annotated
                                .words()
                                .find(className, method.getName())
                                .filter(_ -> usesOurs))
                        .orElse(Words.of(id)),
                points,
                new CheckSpec.TestMethod(
                        test.uniqueId(),
                        test.containers().getFirst().getName(),
                        className,
                        method.getName(),
                        test.location(),
                        test.timeoutMillis()),
                isHidden(test),
                hint == null
                        ? null
                        : annotated.words().find(className, hint.value()).orElse(Words.of(hint.value())),
                check == null ? List.of() : List.of(check.after()));
    }

    /** The method's name, with as much more as it takes to tell it from the others. */
    private static String idOf(Found test, List<Found> others) {
        Function<Found, String> name = each -> each.method().getName();
        Function<Found, String> inClass = each -> each.containers().getLast().getSimpleName() + '.' + name.apply(each);
        Function<Found, String> inClasses = each ->
                each.containers().stream().map(Class::getSimpleName).collect(joining(".")) + '.' + name.apply(each);
        Function<Found, String> parameters = each -> Arrays.stream(each.method().getParameterTypes())
                .map(Class::getSimpleName)
                .collect(joining(" ", "(", ")"));
        return Stream.<Function<Found, String>>of(
                        name,
                        inClass,
                        inClasses,
                        each -> name.apply(each) + parameters.apply(each),
                        each -> inClasses.apply(each) + parameters.apply(each))
                .filter(naming -> others.stream()
                                .filter(other -> naming.apply(other).equals(naming.apply(test)))
                                .count()
                        == 1)
                .map(naming -> naming.apply(test))
                .findFirst()
                .orElseGet(() -> test.uniqueId()
                        .substring(test.uniqueId().indexOf('/') + 1)
                        .replace('/', '.'));
    }

    private static String questionNamedBy(Found test) {
        Check check = test.method().getAnnotation(Check.class);
        return check == null ? "" : check.question();
    }

    private List<String> classesOf(Class<?> view) {
        Exercise exercise = view.getAnnotation(Exercise.class);
        Stream.of(exercise.needs())
                .forEach(needed -> annotated.require(
                        needed.isAnnotationPresent(Exercise.class),
                        compiled.locate(view),
                        "view.needs",
                        needed.getSimpleName()));
        return Stream.concat(Stream.of(view), Stream.of(exercise.needs()))
                .map(type -> type.getAnnotation(Exercise.class).className().replace('.', '/'))
                .toList();
    }

    /** Tests that name no class find theirs by reflection, so they may need any. */
    private List<String> classesOf(String id, List<Found> tests) {
        List<String> roots = tests.stream()
                .map(test -> Type.getInternalName(test.topLevel()))
                .distinct()
                .toList();
        List<String> used = ClassLinks.closure(roots, compiled.classes()).stream()
                .map(ClassLinks::topLevel)
                .distinct()
                .filter(expected::contains)
                .sorted(comparing(name -> !id.startsWith(ClassLinks.simpleName(name))))
                .toList();
        return used.isEmpty() ? expected : used;
    }

    private Optional<Exercise> annotationOf(List<Found> tests) {
        return tests.stream()
                .flatMap(test ->
                        Stream.ofNullable(annotated.headOf(test.topLevel()).getAnnotation(Exercise.class)))
                .findFirst();
    }

    private boolean isHidden(Found test) {
        return LabFiles.isHidden(
                compiled.originOf(Type.getInternalName(test.topLevel())).path());
    }

    private void requireQuestion(Map<String, List<CheckSpec>> checks, String question, Location at) {
        annotated.require(checks.containsKey(question), at, "noQuestion", question);
    }

    private void requireChecks(Method method, Map<String, List<CheckSpec>> checks) {
        Mistake mistake = method.getAnnotation(Mistake.class);
        requireQuestion(checks, mistake.question(), compiled.locate(method));
        List<String> ids = requireNonNull(checks.get(mistake.question())).stream()
                .map(CheckSpec::id)
                .toList();
        Stream.of(mistake.checks())
                .forEach(check -> annotated.require(ids.contains(check), compiled.locate(method), "noCheck", check));
    }
}
