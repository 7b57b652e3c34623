package grader.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import grader.source.SourceFile;
import grader.student.OwnTestRunner.Event;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The JUnit tests that a student wrote. They run unguarded, so in a JVM of their own, which can be stopped. */
final class OwnTests {
    private static final Duration FOR_THEM_ALL = Duration.ofSeconds(60);
    private static final int PROBLEMS_SHOWN = 10;
    private static final int LONGEST_SENTENCE = 400;
    private static final Pattern ENTRY_CLASS = Pattern.compile(OrdinaryBuild.TESTS + "(score/)?Note\\.java");

    private final Messages messages;
    private final List<String> problems = new ArrayList<>();
    private final List<String> passed = new ArrayList<>();
    private String printed = "";

    private OwnTests(Messages messages) {
        this.messages = messages;
    }

    static OwnTests none(Messages messages) {
        return new OwnTests(messages);
    }

    /** @param visibleTests the lab's own, by package: the score has run them already */
    static OwnTests run(OrdinaryBuild build, boolean mainCompiles, List<String> visibleTests, Messages messages) {
        var tests = new OwnTests(messages);
        List<SourceFile> files = build.readTests().stream()
                .filter(file -> !ENTRY_CLASS.matcher(file.path()).matches())
                .toList();
        List<SourceFile> own = files.stream()
                .filter(file -> !visibleTests.contains(file.path().substring(OrdinaryBuild.TESTS.length())))
                .toList();
        if (own.stream().noneMatch(file -> file.text().contains("org.junit"))) {
            return tests;
        }
        if (!mainCompiles) {
            tests.problems.add(messages.get("own.waiting"));
            return tests;
        }
        // The lab's tests are compiled too, since the student's may use their helpers.
        build.compileTests(files).stream()
                .filter(error -> own.contains(error.file()))
                .forEach(error -> tests.problems.add(messages.get(
                        "own.uncompilable",
                        error.file().name(),
                        error.line(),
                        error.message().replaceAll("\\s+", " "))));
        try {
            tests.launch(build, own.stream().map(SourceFile::name).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return tests;
    }

    private void launch(OrdinaryBuild build, List<String> fileNames) throws IOException, InterruptedException {
        Path events = build.testClasses().resolveSibling("own-tests.events");
        Path output = events.resolveSibling("own-tests.out");
        Files.writeString(events, "");
        var arguments =
                new ArrayList<>(List.of(events.toString(), build.testClasses().toString()));
        arguments.addAll(fileNames);
        Process jvm = TestClassPath.jvm(
                        List.of("-ea", "-Dnet.bytebuddy.safe=true"), build.classPath(), OwnTestRunner.class, arguments)
                .directory(build.project().toFile())
                .redirectOutput(output.toFile())
                .start();
        try {
            boolean ended = jvm.waitFor(FOR_THEM_ALL);
            jvm.destroyForcibly().waitFor();
            List<Event> outcomes = OwnTestRunner.read(events);
            outcomes.forEach(event -> note(event, ended));
            if (jvm.exitValue() != 0 && problems.isEmpty()) {
                problems.add(messages.get("own.cutShort"));
            }
            printed = new String(Files.readAllBytes(output), UTF_8);
        } finally {
            jvm.destroyForcibly();
        }
    }

    private void note(Event event, boolean jvmEnded) {
        switch (event.ending()) {
            case PASSED -> passed.add(event.test());
            case SKIPPED -> {}
            case FAILED -> problems.add(messages.get("own.failed", event.test(), event.place(), event.reason()));
            case TIMED_OUT -> problems.add(messages.get("own.endless", event.test(), event.place()));
            case STARTED ->
                problems.add(
                        jvmEnded
                                ? messages.get("own.exit", event.test())
                                : messages.get("own.endless", event.test(), ""));
        }
    }

    /** Nothing if the student has no test. */
    String text() {
        if (passed.isEmpty() && problems.isEmpty()) {
            return "";
        }
        var lines = new ArrayList<>(List.of(messages.get("own.heading", passed.size(), problems.size())));
        if (!passed.isEmpty()) {
            lines.add("  " + shown(messages.get("own.passed", String.join(", ", passed))));
        }
        problems.stream().limit(PROBLEMS_SHOWN).forEach(problem -> lines.add("  - " + shown(problem)));
        if (!printed.isBlank()) {
            lines.add("  " + messages.get("own.printed"));
            printed.lines().forEach(line -> lines.add("    | " + shown(line)));
        }
        return String.join("\n", lines);
    }

    /** Prints how they went, and fails if one did. */
    void tell() {
        String text = text();
        if (!text.isEmpty()) {
            StudentConsole.print(text);
        }
        if (!problems.isEmpty()) {
            throw Verdicts.failed(text);
        }
    }

    private static String shown(String text) {
        return Visible.line(Visible.cut(text, LONGEST_SENTENCE));
    }
}
