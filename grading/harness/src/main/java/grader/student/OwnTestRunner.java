package grader.student;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathRoots;

import com.google.gson.Gson;
import grader.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The JVM of a student's own tests. It writes each event at once, so that a test that kills it can be named. */
final class OwnTestRunner implements TestExecutionListener {
    private static final int MOST_BYTES_PRINTED = 2_000;
    private static final Gson JSON = new Gson();

    private final PrintStream events;

    enum Ending {
        STARTED,
        PASSED,
        SKIPPED,
        FAILED,
        TIMED_OUT
    }

    /** @param place the student's file and line, in brackets after a space, or nothing */
    record Event(String id, String test, Ending ending, String place, String reason) {}

    private OwnTestRunner(PrintStream events) {
        this.events = events;
    }

    /** The arguments: the file of events, the folder of the test classes, then the names of the files to run. */
    static void main(String[] arguments) throws IOException {
        Watch.haltWithTheParent();
        System.setIn(InputStream.nullInputStream());
        System.setOut(capped(System.out));
        System.setErr(System.out);
        String[] classNames = Arrays.stream(arguments)
                .skip(2)
                .map(file -> "(.*\\.)?\\Q" + file.replaceFirst("\\.java$", "") + "\\E(\\$.*)?")
                .toArray(String[]::new);
        try (var events = new PrintStream(arguments[0], UTF_8)) {
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(selectClasspathRoots(Set.of(Path.of(arguments[1]))))
                                    .filters(ClassNameFilter.includeClassNamePatterns(classNames))
                                    .configurationParameter("junit.jupiter.execution.timeout.default", "10 s")
                                    .configurationParameter(
                                            "junit.jupiter.execution.timeout.thread.mode.default", "SEPARATE_THREAD")
                                    .build(),
                            new OwnTestRunner(events));
        }
        System.out.flush();
        // A test that timed out is still running.
        Runtime.getRuntime().halt(0);
    }

    /** The last event of each test. */
    static List<Event> read(Path file) throws IOException {
        var last = new LinkedHashMap<String, Event>();
        for (String line : Files.readAllLines(file)) {
            Event event = JSON.fromJson(line, Event.class);
            last.put(event.id(), event);
        }
        return List.copyOf(last.values());
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            write(test, Ending.STARTED, "", "");
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            Throwable thrown = result.getThrowable().orElseGet(AssertionError::new);
            String reason = thrown instanceof AssertionError && thrown.getMessage() != null
                    ? thrown.getMessage()
                    : thrown.toString();
            Ending ending = thrown instanceof TimeoutException ? Ending.TIMED_OUT : Ending.FAILED;
            write(test, ending, place(thrown), reason.strip().replaceAll("\\s*\\R\\s*", " "));
        } else if (test.isTest()) {
            boolean passed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
            write(test, passed ? Ending.PASSED : Ending.SKIPPED, "", "");
        }
    }

    private void write(TestIdentifier test, Ending ending, String place, String reason) {
        String name = test.getSource().orElse(null) instanceof MethodSource method
                ? method.getJavaClass().getSimpleName() + '.' + method.getMethodName()
                : test.getDisplayName();
        events.println(JSON.toJson(new Event(test.getUniqueId(), name, ending, place, Visible.cut(reason, 300))));
        events.flush();
    }

    /** The student's classes are those that lie in folders, where libraries lie in jars. */
    private static String place(Throwable thrown) {
        return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(10)
                .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
                .filter(frame -> String.valueOf(ClassLoader.getSystemResource(
                                frame.getClassName().replace('.', '/') + ".class"))
                        .startsWith("file:"))
                .filter(frame -> !frame.getClassName().equals(OwnTestRunner.class.getName()))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ':' + frame.getLineNumber() + ')')
                .orElse("");
    }

    private static PrintStream capped(PrintStream console) {
        var capped = new OutputStream() {
            private int written;

            @Override
            public void write(int character) {
                if (written < MOST_BYTES_PRINTED) {
                    written++;
                    console.write(character);
                    console.flush();
                }
            }
        };
        return new PrintStream(capped, true, UTF_8);
    }
}
