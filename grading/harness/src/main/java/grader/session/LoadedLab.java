package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.CompiledTests;
import grader.compile.TestLinker;
import grader.lab.ClassLinks;
import grader.lab.JUnitPlatform;
import grader.lab.Jars;
import grader.lab.Lab;
import grader.lab.LabLoader;
import grader.lab.LabWords;
import grader.lab.Section;
import grader.likeness.LikenessReader;
import grader.rewrite.Access;
import grader.rewrite.Surroundings;
import grader.rewrite.Target;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.source.Blueprint;
import grader.source.SourceFile;
import grader.suite.Suite;
import grader.suite.SuiteBench;
import grader.text.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;

/** A lab in the JVM that grades: all that is worked out once, and then serves every submission. */
final class LoadedLab {
    /** Plain tests may reach any class, by reflection too, so they run together on one program that has them all. */
    static final String ALL_CLASSES = "*";

    private final Lab lab;
    private final Map<String, byte[]> testClasses;
    private final Map<String, byte[]> given;
    private final Map<String, byte[]> resources;
    private final Map<String, byte[]> visibleResources;
    private final Map<String, byte[]> forViews = new HashMap<>();
    private final Map<String, SourceFile> testSources;
    private final List<SourceFile> skeleton;
    private final LabWords words;
    private final Blueprint blueprint;
    private final Builder builder = new Builder();
    private final LabLoader loader;
    private final Surroundings surroundings;
    private final TestLinker linker;
    private final LikenessReader likenesses;
    private final List<SuiteBench> suites;
    private final Map<String, View> views = new HashMap<>();
    private @Nullable Launcher launcher;
    private @Nullable Compiled last;

    /** Mutants of one solution come one after the other. */
    private record Compiled(List<SourceFile> files, List<String> programs, Language language, Build build) {}

    LoadedLab(Lab lab) {
        this.lab = lab;
        testClasses = lab.classes(Section.TEST_CLASSES);
        given = lab.classes(Section.GIVEN_CLASSES);
        resources = lab.files(Section.RESOURCES);
        visibleResources = lab.resources();
        skeleton = lab.skeleton(List.of());
        List<SourceFile> sources = lab.sources(Section.TEST_SOURCES);
        testSources = sources.stream().collect(toMap(SourceFile::path, file -> file));
        words = new LabWords(List.of(lab.files(Section.WORDS, false), lab.files(Section.WORDS, true)));
        List<Path> studentLibraries =
                lab.index().studentLibraries().stream().map(Path::of).toList();
        blueprint = Blueprint.of(
                lab.classes(Section.DECLARATIONS),
                classesByProgram(),
                given,
                studentLibraries,
                Stream.concat(skeleton.stream(), lab.givenSources().stream()).toList());
        lab.index().viewClasses().forEach(name -> forViews.put(name, requireNonNull(testClasses.get(name))));
        if (!forViews.isEmpty()) {
            forViews.putAll(given);
        }
        loader = new LabLoader(lab.libraries(), forViews, resources);
        surroundings = surroundings(studentLibraries);
        var direct = new TreeMap<>(testClasses);
        direct.keySet().removeIf(name -> !testSources.containsKey(lab.sourceOf(name)));
        List<Path> classPath = Jars.forTests(lab.libraries());
        var linked = new ArrayList<>(sources);
        // A given class that uses one of the student's must be compiled again whenever the tests are.
        if (!direct.isEmpty()
                && given.values().stream()
                        .anyMatch(type -> !ClassLinks.among(
                                        blueprint.declarations().keySet(), type)
                                .isEmpty())) {
            linked.addAll(lab.givenSources());
            direct.putAll(given);
        }
        linker = new TestLinker(blueprint, new CompiledTests(linked, direct, classPath));
        likenesses = new LikenessReader(skeleton);
        suites = Suite.allIn(lab).stream()
                .map(suite -> new SuiteBench(lab, suite, TestShims.class))
                .toList();
    }

    Lab lab() {
        return lab;
    }

    LabWords words() {
        return words;
    }

    Blueprint blueprint() {
        return blueprint;
    }

    TestLinker linker() {
        return linker;
    }

    List<SuiteBench> suites() {
        return suites;
    }

    LikenessReader likenesses() {
        return likenesses;
    }

    List<Declaration> declarations() {
        return lab.rubric().declarations();
    }

    /** A program can show any file that it reads, so hidden ones are only there for hidden tests. */
    Map<String, byte[]> resources(boolean withHidden) {
        return withHidden ? resources : visibleResources;
    }

    boolean hasHiddenResources() {
        return resources.size() > visibleResources.size();
    }

    /** Has the tests that go through views. */
    ClassLoader loader() {
        return loader;
    }

    /** A library that students call may keep state, so each submission then gets a copy of its own. */
    Optional<LabLoader> ownLoader() {
        return lab.index().studentLibraries().isEmpty()
                ? Optional.empty()
                : Optional.of(new LabLoader(lab.libraries(), Map.of(), resources));
    }

    /** The launcher is kept only if it returns: one that was given up may still be running. */
    void launch(LauncherDiscoveryRequest request, TestExecutionListener listener) {
        Launcher lent = launcher == null ? JUnitPlatform.launcher(lab.dependencies()) : launcher;
        launcher = null;
        lent.execute(request, listener);
        launcher = lent;
    }

    View view(ExerciseSpec exercise) {
        return views.computeIfAbsent(
                exercise.id(), _ -> new View(load(requireNonNull(exercise.view())), declarations()));
    }

    Optional<SourceFile> sourceOf(String testClassName) {
        return Optional.ofNullable(testSources.get(lab.sourceOf(testClassName.replace('.', '/'))));
    }

    boolean isInSkeleton(String line) {
        return skeleton.stream().anyMatch(file -> file.text().contains(line.strip()));
    }

    /** The key of an exercise's program in a build. */
    static String programOf(ExerciseSpec exercise) {
        return exercise.view() == null ? ALL_CLASSES : exercise.id();
    }

    /** The student's own tests are no part of their program, and nor are the copies of the lab's in a handout. */
    Build build(List<SourceFile> submitted, Settings settings, Supervisor.Watch watch) {
        List<SourceFile> files = submitted.stream()
                .filter(file -> !file.isTest()
                        && testSources.keySet().stream()
                                .noneMatch(test -> ('/' + file.path()).endsWith("/tests/" + test))
                        && suites.stream().noneMatch(bench -> bench.suite().isIn(file)))
                .toList();
        List<String> programs = settings.choose(lab.rubric()).exercises().stream()
                .filter(exercise -> !exercise.id().equals(ExerciseSpec.BY_HAND))
                .map(LoadedLab::programOf)
                .distinct()
                .toList();
        if (last == null || !last.equals(new Compiled(files, programs, settings.language(), last.build()))) {
            last = null;
            last = new Compiled(
                    files,
                    programs,
                    settings.language(),
                    builder.build(files, blueprint, programs, settings.language(), watch));
        }
        return last.build();
    }

    /** With only the given classes that these classes can reach: the others need no rewriting. */
    Surroundings around(Collection<byte[]> users) {
        var sandboxed = new HashMap<>(given);
        sandboxed.keySet().removeAll(surroundings.shared().keySet());
        if (!sandboxed.isEmpty()) {
            List<String> named = users.stream()
                    .flatMap(user -> ClassLinks.among(sandboxed.keySet(), user).stream())
                    .toList();
            sandboxed.keySet().retainAll(ClassLinks.closure(named, sandboxed));
        }
        return new Surroundings(
                sandboxed,
                surroundings.shared(),
                surroundings.sharedBytes(),
                surroundings.targets(),
                surroundings.access());
    }

    private Map<String, List<String>> classesByProgram() {
        var classes = new LinkedHashMap<String, List<String>>();
        for (ExerciseSpec exercise : lab.rubric().lab()) {
            classes.put(
                    programOf(exercise),
                    exercise.view() != null
                            ? exercise.classes()
                            : lab.classNames().stream()
                                    .map(name -> name.replace('.', '/'))
                                    .toList());
        }
        return classes;
    }

    /** A given type that a view takes or gives is the same class for the tests and for every student. */
    private Surroundings surroundings(List<Path> studentLibraries) {
        List<Target> targets = declarations().stream().map(Declaration::target).toList();
        Set<String> passed = given.keySet().stream()
                .filter(name -> declarations().stream()
                        .anyMatch(declaration -> forViews.containsKey(name)
                                && declaration.target().descriptor().contains('L' + name + ';')))
                .map(ClassLinks::topLevel)
                .collect(toSet());
        var sharedBytes = new HashMap<>(given);
        sharedBytes.keySet().removeIf(name -> !passed.contains(ClassLinks.topLevel(name)));
        Map<String, Class<?>> shared = sharedBytes.keySet().stream().collect(toMap(name -> name, this::load));
        Set<String> inLibraries = Jars.classesIn(studentLibraries);
        return new Surroundings(
                given,
                shared,
                sharedBytes,
                targets,
                Access.ofStudents(lab.index().settings().allowed(), inLibraries::contains));
    }

    private Class<?> load(String name) {
        try {
            return Class.forName(name.replace('/', '.'), false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
