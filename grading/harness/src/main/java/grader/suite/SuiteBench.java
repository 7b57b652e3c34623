package grader.suite;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.Steps;
import grader.lab.ClassLinks;
import grader.lab.Jars;
import grader.lab.Lab;
import grader.lab.LabLoader;
import grader.lab.Section;
import grader.machine.Probes;
import grader.rewrite.Access;
import grader.rewrite.Image;
import grader.rewrite.Surroundings;
import grader.source.Blueprint;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What is worked out once for a suite, and then serves every submission: its compiler, and the versions to test. */
public final class SuiteBench {
    /** An image that has no trusted test is one for views, whose static fields JUnit could not read. */
    private static final Map<String, byte[]> NO_TRUSTED_TEST = emptyClass("no-test");

    private final Lab lab;
    private final Suite suite;
    private final Class<?> timeouts;
    private final List<Path> libraries;
    private final Set<String> inLibraries;
    private final Blueprint blueprint;
    private final Builder builder = new Builder();
    private final BranchCounter branches;
    private final Map<String, Map<String, byte[]>> versions = new HashMap<>();

    /** @param timeouts the class whose {@code assertTimeout} stands for JUnit's */
    public SuiteBench(Lab lab, Suite suite, Class<?> timeouts) {
        this.lab = lab;
        this.suite = suite;
        this.timeouts = timeouts;
        libraries = lab.index().studentLibraries().stream().map(Path::of).toList();
        inLibraries = Jars.classesIn(libraries);
        var right = new TreeMap<>(lab.classes(Section.GIVEN_CLASSES));
        right.putAll(suite.version(lab, Suite.RIGHT));
        blueprint = Blueprint.of(
                emptyClass(suite.testClass()),
                Map.of(suite.id(), List.of(suite.testClass())),
                right,
                Jars.forTests(libraries),
                suite.starter());
        branches = new BranchCounter(right, suite.targets());
    }

    public Suite suite() {
        return suite;
    }

    public BranchCounter branches() {
        return branches;
    }

    /** Finds the test class and its helpers, and compiles them with the recovery that any work gets. */
    public Build compile(List<SourceFile> files, Language language, Steps steps) {
        return builder.build(files, blueprint, List.of(), language, new Steps() {
            @Override
            public <T> Optional<T> run(String key, Supplier<T> work) {
                return steps.run(suite.id() + ':' + key, work);
            }
        });
    }

    public ScreenedTests screen(Map<String, byte[]> compiled) {
        return new ScreenedTests(
                compiled, name -> blueprint.given().containsKey(name) || inLibraries.contains(name), timeouts);
    }

    /** The tests beside one version of what they test, all of it on the machine. */
    public Image imageOf(ScreenedTests tests, String version, Probes probes) {
        var tested = new HashMap<>(versions.computeIfAbsent(version, this::prepare));
        List<String> named = tests.classes().values().stream()
                .flatMap(test -> ClassLinks.among(tested.keySet(), test).stream())
                .toList();
        tested.keySet().retainAll(ClassLinks.closure(named, tested));
        String shims = Type.getInternalName(timeouts);
        Access access = Access.ofStudents(
                lab.index().settings().allowed(),
                name -> inLibraries.contains(name) || TestApi.hasClass(name) || name.equals(shims));
        return new Image(
                tests.classes(),
                NO_TRUSTED_TEST,
                new Surroundings(tested, Map.of(), Map.of(), List.of(), access),
                probes);
    }

    /** A new one for each run, so that no library remembers the last. It has nothing of the lab's own tests. */
    public LabLoader newLibraries() {
        return new LabLoader(libraries, Map.of(), Map.of());
    }

    /** Without lines or names of variables, by which a stack trace would tell one version from another. */
    private Map<String, byte[]> prepare(String version) {
        var classes = new TreeMap<>(version.equals(Suite.RIGHT) ? branches.withProbes() : blueprint.given());
        if (!version.equals(Suite.RIGHT)) {
            classes.putAll(suite.version(lab, version));
        }
        classes.replaceAll((_, bytes) -> {
            var writer = new ClassWriter(0);
            new ClassReader(bytes).accept(writer, ClassReader.SKIP_DEBUG);
            return writer.toByteArray();
        });
        return classes;
    }

    private static Map<String, byte[]> emptyClass(String name) {
        var writer = new ClassWriter(0);
        writer.visit(Opcodes.V25, Opcodes.ACC_SUPER, name, null, "java/lang/Object", null);
        return Map.of(name, writer.toByteArray());
    }
}
