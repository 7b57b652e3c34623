package grader.author;

import static java.util.Comparator.comparing;

import grader.api.Exercise;
import grader.api.Mistake;
import grader.api.StandIn;
import grader.api.Trial;
import grader.lab.LabWords;
import grader.results.Location;
import grader.rewrite.Target;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.rubric.MethodRef;
import grader.rubric.QuestionSpec.MistakeSpec;
import grader.rubric.Words;
import grader.session.ViewMethod;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** What our annotations say around the tests: their exercises, the views, the stand-ins and the mistakes. */
final class Annotated {
    private final TestFinder found;
    private final LabClasses compiled;
    private final Map<String, byte[]> reference;
    private final LabWords words;
    private final AuthorMessages messages;
    private final Map<String, Class<?>> viewByPackage = new TreeMap<>();
    private final List<Declaration> declarations = new ArrayList<>();

    Annotated(
            TestFinder found,
            LabClasses compiled,
            Map<String, byte[]> reference,
            Set<String> given,
            LabWords words,
            AuthorMessages messages) {
        this.found = found;
        this.compiled = compiled;
        this.reference = reference;
        this.words = words;
        this.messages = messages;
        for (Class<?> type : found.classes()) {
            Exercise exercise = type.getAnnotation(Exercise.class);
            if (exercise != null && !exercise.className().isEmpty()) {
                require(type.isInterface(), compiled.locate(type), "view.notInterface");
                require(viewByPackage.put(type.getPackageName(), type) == null, compiled.locate(type), "view.second");
                require(
                        reference.containsKey(exercise.className().replace('.', '/')),
                        compiled.locate(type),
                        "view.noClass",
                        exercise.className());
            }
            for (Class<?> wanted : exercise == null ? new Class<?>[0] : exercise.given()) {
                require(
                        given.contains(Type.getInternalName(wanted)),
                        compiled.locate(type),
                        "notGiven",
                        wanted.getName());
            }
        }
        viewByPackage.values().stream()
                .sorted(comparing(view -> view.getAnnotation(Exercise.class).order()))
                .forEach(this::declareMethodsOf);
        marked(StandIn.class)
                .filter(standIn -> viewOf(standIn.getDeclaringClass()).isEmpty())
                .forEach(this::declareTargetOf);
    }

    List<Declaration> declarations() {
        return declarations;
    }

    LabWords words() {
        return words;
    }

    /** The tests of a view's package go through it. */
    Optional<Class<?>> viewOf(Class<?> type) {
        return Optional.ofNullable(viewByPackage.get(type.getPackageName()));
    }

    List<String> classesBesideViews() {
        return found.classes().stream()
                .filter(type -> viewOf(type).isPresent())
                .map(Type::getInternalName)
                .toList();
    }

    /** The class whose name, or whose annotation, makes the exercise of a class of the tests. */
    Class<?> headOf(Class<?> type) {
        return viewOf(type).orElse(type.getNestHost());
    }

    String exerciseOf(Class<?> type) {
        Class<?> head = headOf(type);
        Exercise exercise = head.getAnnotation(Exercise.class);
        if (exercise != null && !exercise.id().isEmpty()) {
            require(
                    exercise.id().matches("[^/,\\s]+") && !exercise.id().equals(ExerciseSpec.BY_HAND),
                    compiled.locate(head),
                    "badId",
                    exercise.id());
            return exercise.id();
        }
        boolean clashes = found.tests().stream()
                .map(TestFinder.Found::topLevel)
                .anyMatch(other -> other != head && other.getSimpleName().equals(head.getSimpleName()));
        return clashes ? head.getName() : head.getSimpleName();
    }

    /** In the order of the source, which is the order in which they are asked. */
    List<Method> mistakesOf(String exercise) {
        return marked(Mistake.class)
                .filter(mistake -> exerciseOf(mistake.getDeclaringClass()).equals(exercise))
                .toList();
    }

    MistakeSpec specOf(Method method) {
        Mistake mistake = method.getAnnotation(Mistake.class);
        String key = mistake.hint().isEmpty() ? "hint." + mistake.id() : mistake.hint();
        Optional<Words> hint = words.find(method.getDeclaringClass().getName(), key);
        require(method.getReturnType() == boolean.class, compiled.locate(method), "mistake.result");
        require(hint.isPresent() || !mistake.hint().isEmpty(), compiled.locate(method), "mistake.noHint", key);
        return new MistakeSpec(
                mistake.id(), MethodRef.of(method), hint.orElse(Words.of(key)), List.of(mistake.checks()));
    }

    void require(boolean holds, Location at, String key, Object... arguments) {
        if (!holds) {
            throw messages.refusal(at, key, arguments);
        }
    }

    Stream<Method> marked(Class<? extends Annotation> annotation) {
        return found.classes().stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods())
                        .filter(method -> method.isAnnotationPresent(annotation))
                        .sorted(comparing(method -> compiled.locate(method).line())))
                .peek(method -> require(
                        Modifier.isStatic(method.getModifiers()),
                        compiled.locate(method),
                        "notStatic",
                        annotation.getSimpleName()));
    }

    private void declareMethodsOf(Class<?> view) {
        List<String> questions = List.of(view.getAnnotation(Exercise.class).questions());
        var standIns = new ArrayList<>(marked(StandIn.class)
                .filter(standIn -> headOf(standIn.getDeclaringClass()) == view)
                .toList());
        List<Method> methods = Arrays.stream(view.getDeclaredMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .sorted(comparing((Method method) -> questions.indexOf(method.getName()))
                        .thenComparing(Method::toString))
                .toList();
        for (Method method : methods) {
            Optional<Method> standIn = standIns.stream()
                    .filter(candidate -> candidate.getName().equals(method.getName()))
                    .findFirst();
            standIn.ifPresent(standIns::remove);
            declare(ViewMethod.targetOf(method), view, method.getName(), standIn.orElse(null));
        }
        standIns.forEach(stray -> require(false, compiled.locate(stray), "standIn.noMethod", stray.getName()));
    }

    /** The one method of the reference that has the name, the parameters and the result of a stand-in. */
    private void declareTargetOf(Method standIn) {
        List<Type> parameters = Arrays.stream(standIn.getParameterTypes())
                .dropWhile(type -> type == Trial.class)
                .map(Type::getType)
                .toList();
        var targets = new ArrayList<Target>();
        reference.forEach((owner, bytes) -> {
            var type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
            for (MethodNode method : type.methods) {
                boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
                List<Type> taken = Stream.concat(
                                Stream.of(Type.getObjectType(owner)).filter(_ -> !isStatic),
                                Stream.of(Type.getArgumentTypes(method.desc)))
                        .toList();
                if (method.name.equals(standIn.getName())
                        && taken.equals(parameters)
                        && Type.getReturnType(method.desc).equals(Type.getReturnType(standIn))) {
                    targets.add(new Target(
                            owner, method.name, method.desc, isStatic ? Target.Kind.STATIC : Target.Kind.INSTANCE));
                }
            }
        });
        require(
                targets.size() == 1,
                compiled.locate(standIn),
                targets.isEmpty() ? "standIn.noMethod" : "standIn.several",
                standIn.getName());
        declare(targets.getFirst(), standIn.getDeclaringClass(), standIn.getName(), standIn);
    }

    private void declare(Target target, Class<?> beside, String name, @Nullable Method standIn) {
        StandIn annotation = standIn == null ? null : standIn.getAnnotation(StandIn.class);
        declarations.add(new Declaration(
                target,
                exerciseOf(beside),
                annotation == null || annotation.question().isEmpty() ? name : annotation.question(),
                standIn == null ? null : MethodRef.of(standIn),
                annotation == null ? List.of() : List.of(annotation.onlyFor())));
    }
}
