package grader.session;

import static java.util.stream.Collectors.joining;

import grader.machine.Machine;
import grader.machine.Place;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.source.SourceFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An invocation of a test that calls the student directly. One budget spans it, with its set-up and its arguments. */
final class DirectAttempt extends Attempt {
    private static final int MAX_STATEMENT_LINES = 6;

    private final DirectRun run;
    private final @Nullable String caseName;
    private @Nullable Timing timing;

    /** @param caseName what JUnit calls this invocation, if its test has several */
    DirectAttempt(DirectRun run, CheckSpec check, StandIns standIns, long luck, @Nullable String caseName) {
        super(run.program(), check, standIns, luck);
        this.run = run;
        this.caseName = caseName;
        // JUnit has made the instance of the test class already, and its fields may have called the student.
        firstStop = machine().meter().stop();
        Duration timeout = Duration.ofMillis(check.test().timeoutMillis());
        run.arm(
                luck,
                Math.max(program.session().lab().lab().index().settings().stepsFor(check), Timing.stepsIn(timeout)));
        if (firstStop != null) {
            machine().meter().halt(firstStop);
        }
        for (Declaration method : standIns.methods()) {
            standInOf(method).ifPresent(standIn -> machine().calls().divert(indexOf(method), standIn));
        }
        timing = timeout.isZero() ? null : Timing.start(timeout);
    }

    @Override
    Machine machine() {
        return run.machine();
    }

    @Override
    Image image() {
        return program.withTests();
    }

    @Override
    ClassLoader loader() {
        return run.loader();
    }

    @Override
    long effort() {
        return run.takeEffort();
    }

    /** The test is on the meter too, and could not finish wording its rejection. */
    @Override
    boolean haltsOnRejection() {
        return false;
    }

    /** Jupiter times the test method alone, without its set-up and its clean-up. */
    void beginTestMethod() {
        timing = timing == null ? null : Timing.start(timing.timeout());
    }

    void endTestMethod() {
        if (timing != null && machine().meter().stop() == null && timing.isOver()) {
            note(new Stop(Outcome.OUT_OF_STEPS, Timing.DETAIL, List.of()));
        }
        timing = null;
    }

    /** Keeps the stop as the verdict, and lets {@code @AfterEach} run, as it does after any failure. */
    void beforeCleanUp() {
        Error stop = machine().meter().stop();
        if (stop instanceof VirtualMachineError) {
            firstStop = stop;
        }
        if (stop != null) {
            note(stop);
            run.resume();
        }
    }

    @Override
    @Nullable
    Error endOf(@Nullable Throwable thrown) {
        beforeCleanUp();
        if (firstStop == null && thrown != null) {
            Error data = Thrown.asData(thrown, image());
            beforeCleanUp();
            note(data);
        }
        endTestMethod();
        return firstStop == null ? null : run.firstCauseOf(firstStop);
    }

    /** The statement of the test that failed, unless the test draws a picture of its own. */
    @Override
    @Nullable
    String input(Error end) {
        if (picture != null) {
            try {
                return picture.get().stripTrailing();
            } catch (RuntimeException | Stop _) {
                // It shows an object of the student's, whose toString fails too.
            }
        }
        String text = Stream.concat(Stream.ofNullable(caseName), statement(Thrown.stackOf(end)).stream())
                .collect(joining("\n"));
        return text.isEmpty() ? null : text;
    }

    /** In the test method itself rather than in a helper, since that is where the values are. */
    private Optional<String> statement(List<Place> stack) {
        List<Place> inTests = stack.stream()
                .filter(place ->
                        program.session().lab().sourceOf(place.className()).isPresent())
                .toList();
        return inTests.stream()
                .filter(place -> place.method().contains(check.test().name()))
                .findFirst()
                .or(() -> inTests.stream().findFirst())
                .map(place -> {
                    SourceFile file =
                            program.session().lab().sourceOf(place.className()).orElseThrow();
                    return "// " + file.name() + ':' + place.line() + '\n'
                            + statementAt(file.text().lines().toList(), place.line() - 1);
                });
    }

    private static String statementAt(List<String> lines, int line) {
        Predicate<String> ends = text -> text.isBlank()
                || text.matches(".*[;{}]\\s*(//.*)?")
                || text.strip().startsWith("//");
        int first = Math.clamp(line, 0, lines.size() - 1);
        int last = first;
        while (first > 0 && last - first < MAX_STATEMENT_LINES && !ends.test(lines.get(first - 1))) {
            first--;
        }
        while (last < lines.size() - 1 && last - first < MAX_STATEMENT_LINES && !ends.test(lines.get(last))) {
            last++;
        }
        return String.join("\n", lines.subList(first, last + 1))
                .replace("\t", "    ")
                .stripIndent();
    }

    @Override
    public void restart(int number) {
        throw new IllegalStateException("Trial.restart needs a view");
    }

    @Override
    public void watch(Class<?> view, String method, Watcher watcher) {
        throw new IllegalStateException("Trial.watch needs a view");
    }

    @Override
    public Optional<String> thrownBy(Runnable call) {
        try {
            call.run();
            return Optional.empty();
        } catch (Exception thrown) {
            return Optional.of(thrown.getClass().getSimpleName());
        }
    }
}
