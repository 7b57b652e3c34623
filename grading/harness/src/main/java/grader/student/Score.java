package grader.student;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import grader.source.SourceFile;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/**
 * The one test class that Surefire runs in a student's build. Surefire's log is off there, so the student reads only
 * what is printed from here.
 */
public final class Score {
    /** The entry of a handout's jar that gives a default to the options of {@code mvn test}. */
    public static final String DEFAULTS = "handout.properties";

    /** The default that names the jars of the lab's libraries, with those that they need. */
    public static final String LIBRARIES = "grader.libraries";

    /** The same, for those that students may use. */
    public static final String STUDENT_LIBRARIES = "grader.studentLibraries";

    /** Set where Maven compiles the student's classes itself. */
    public static final String MAVEN_COMPILES = "grader.mavenCompiles";

    private final Path folder = Path.of(System.getProperty("basedir", "")).toAbsolutePath();
    private final BuildOptions options = BuildOptions.ofThisJvm();
    private final Messages messages = options.messages();

    @TestFactory
    Stream<DynamicNode> underMaven() {
        if (options.isOn("watch")) {
            return withProject(_ -> Stream.of(test("watch", () -> Watch.untilInterrupted(folder, options))));
        }
        if (options.isOn("zip")) {
            return withProject(project -> Stream.of(test("zip", () -> HandIn.write(project, options))));
        }
        return withProject(this::scoreThenOwnTests);
    }

    /** What the handout's {@code Note} calls. The IDE compiles, and runs the student's own tests when asked. */
    public Stream<DynamicNode> inAnIde() {
        return withProject(project -> new QuestionTree(project, project.read()).nodes());
    }

    private Stream<DynamicNode> scoreThenOwnTests(StudentProject project) {
        List<SourceFile> files = project.read();
        var build = new OrdinaryBuild(folder);
        // On another core, and told after the score, which nothing in these tests can then hide.
        CompletableFuture<OwnTests> ownTests = CompletableFuture.supplyAsync(() -> {
            boolean compiled = options.isOn(MAVEN_COMPILES) || build.compileMain(files);
            return options.question().isPresent()
                    ? OwnTests.none(messages)
                    : OwnTests.run(build, compiled, project.visibleTests(), messages);
        });
        return Stream.concat(
                new QuestionTree(project, files).nodes(),
                Stream.of(test("ownTests", () -> ownTests.join().tell())));
    }

    private Stream<DynamicNode> withProject(Function<StudentProject, Stream<DynamicNode>> tests) {
        new ReportFiles(folder, messages).forget();
        try {
            return tests.apply(new StudentProject(folder, options));
        } catch (RuntimeException problem) {
            return Stream.of(test("score", () -> {
                throw problem;
            }));
        }
    }

    private DynamicNode test(String key, Executable body) {
        return test(messages, key, body);
    }

    /** A test that prints why it could not run. */
    static DynamicNode test(Messages messages, String key, Executable body) {
        return dynamicTest(messages.get("test." + key), () -> {
            try {
                body.execute();
            } catch (Refusal refusal) {
                StudentConsole.print(refusal.sentence());
                throw Verdicts.failed(refusal.sentence());
            } catch (Exception bug) {
                StudentConsole.print(messages.get("bug", bug));
                throw bug;
            }
        });
    }
}
