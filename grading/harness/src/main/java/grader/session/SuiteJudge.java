package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import grader.calls.CallGraph;
import grader.compile.Build;
import grader.compile.Compilation;
import grader.compile.Program;
import grader.lab.ClassLinks;
import grader.machine.Machine;
import grader.machine.Probes;
import grader.machine.Stop;
import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.session.SuiteRun.Case;
import grader.source.SourceFile;
import grader.suite.AssertionFinder;
import grader.suite.BranchCounter.Fork;
import grader.suite.ScreenedTests;
import grader.suite.Suite;
import grader.suite.SuiteBench;
import grader.text.Messages;
import grader.text.Visible;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jacoco.core.data.ExecutionData;
import org.jspecify.annotations.Nullable;

/** Gives their verdicts to the checks on a test class of the student's. */
final class SuiteJudge {
    /** The other notes of the search are about the rest of the submission, which has its own. */
    private static final Set<String> NOTES =
            Set.of("renamed-file", "no-package", "other-package", "version-ignored", "rival-files", "misnamed-class");

    private static final int MOST_NAMES = 5;
    private static final int LONGEST_NAME = 80;

    private final Session session;
    private final SuiteBench bench;
    private final Suite suite;
    private final List<CheckSpec> checks;
    private final Messages messages;
    private final String targets;
    private final Build build;
    private final Program program;
    private final Compilation compilation;
    private final ScreenedTests tests;
    private final SuiteTrials trials;

    /** @param checks those of the suite that are to be graded */
    SuiteJudge(Session session, SuiteBench bench, List<CheckSpec> checks, List<SourceFile> files) {
        this.session = session;
        this.bench = bench;
        this.checks = checks;
        suite = bench.suite();
        messages = Messages.of(Suite.class, session.settings().language());
        targets = suite.targets().stream().map(ClassLinks::simpleName).collect(joining(", "));
        build = bench.compile(files, messages.language(), session.watch());
        program = requireNonNull(build.programs().get(suite.id()));
        compilation = requireNonNull(build.files().get(suite.testClass()));
        tests = bench.screen(program.classes());
        trials = new SuiteTrials(
                session,
                bench,
                tests,
                new AssertionFinder(program.classes()),
                of(Suite.FAULTS).stream().map(CheckSpec::id).toList());
    }

    /** The findings on the rest of the submission, with those on this suite. */
    Findings addTo(Findings rest) {
        var verdicts = new LinkedHashMap<>(rest.checks());
        Optional<Failure> failing = failing();
        Optional<Failure> useless = Optional.ofNullable(build.lost().get(suite.testClass()))
                .or(() -> isUseful() ? Optional.empty() : failing.or(() -> Optional.of(nothingCounts())));
        of(Suite.PASS).forEach(check -> verdicts.put(check.key(), verdict(useless.or(() -> failing))));
        List<Fork> forks = bench.branches().forks(trials.reached());
        int total = forks.stream().mapToInt(Fork::total).sum();
        int covered = total - forks.stream().mapToInt(Fork::missed).sum();
        List<CheckSpec> steps = of(Suite.BRANCHES);
        for (int step = 1; step <= steps.size(); step++) {
            boolean isMet = covered * steps.size() >= step * total;
            verdicts.put(
                    steps.get(step - 1).key(),
                    verdict(useless.or(() -> isMet ? Optional.empty() : Optional.of(missed(forks, covered, total)))));
        }
        for (CheckSpec check : of(Suite.FAULTS)) {
            verdicts.put(
                    check.key(),
                    verdict(useless.or(() -> trials.caught(check.id()) ? Optional.empty() : Optional.of(unseen()))));
        }
        var files = new LinkedHashMap<>(rest.files());
        files.put(suite.id(), new Compilation(null, errors()));
        Predicate<SourceFile> isNew =
                file -> rest.sources().stream().noneMatch(known -> known.path().equals(file.path()));
        return new Findings(
                verdicts,
                files,
                withOwn(rest.repairs(), build.repairs()).stream()
                        // To the rest of the submission, the helpers of the tests look unused.
                        .filter(note -> build.sources().size() < 2 || !note.id().equals("unused-files"))
                        .toList(),
                withOwn(rest.flags(), build.flags()).stream()
                        .filter(flag -> useless.isPresent() || !flag.id().equals("only-skeleton"))
                        .toList(),
                Stream.concat(
                                rest.sources().stream(),
                                build.sources().stream()
                                        .filter(isNew)
                                        .map(file -> new GradedSource(file.path(), file.sha256(), 0, List.of())))
                        .toList());
    }

    /** Whether a test that counts has run any of the code under test. */
    private boolean isUseful() {
        return trials.reached().getContents().stream().anyMatch(ExecutionData::hasHits);
    }

    /** The first reason why not all the tests pass on the right version. */
    private Optional<Failure> failing() {
        return Optional.ofNullable(compilation.failure())
                .filter(_ -> !errors().isEmpty())
                .or(() -> tests.refused().stream()
                        .findFirst()
                        .map(refused -> Failure.of(Outcome.REFUSED_CALL, messages.get("refused", refused.what()))
                                .at(loaded().locate(List.of(refused.place())).orElse(null))))
                .or(() -> trials.overflows().stream()
                        .findFirst()
                        .map(method -> Failure.of(
                                        Outcome.OUT_OF_STEPS,
                                        messages.get("overflow", nameOf(method), SuiteRun.MOST_CASES))
                                .at(headerOf(method))))
                .or(() -> trials.failures().stream().findFirst().map(this::explain));
    }

    private Failure explain(Case test) {
        Error end = requireNonNull(test.end());
        var blank = new Machine(0, List.of(), 0, new Probes());
        Failure why = new Explanation(loaded(), checks.getFirst()).of(end, () -> null, blank);
        String detail = end instanceof Stop stop && stop.outcome() == Outcome.REFUSED_CALL
                ? messages.get("refused", stop.detail())
                : why.message();
        List<String> others =
                trials.failures().stream().skip(1).map(SuiteJudge::nameOf).toList();
        return Failure.of(
                        why.outcome(),
                        messages.get("fails", nameOf(test), targets) + ' ' + detail + listing("alsoFail", others))
                .comparing(why.expected(), why.actual())
                .at(why.location() == null ? headerOf(test) : why.location());
    }

    private Failure nothingCounts() {
        boolean isAsGiven = build.sources().stream()
                .anyMatch(file -> suite.starter().stream()
                        .anyMatch(starter -> starter.text().equals(file.text())));
        return isAsGiven
                ? Failure.of(Outcome.NOT_WRITTEN, messages.get("unwritten", suite.id()))
                        .through(suite.id())
                : Failure.of(
                        Outcome.WRONG_DECLARATION,
                        messages.get("nothingCounts", suite.id(), targets) + listing("idle", trials.idle()));
    }

    /** The lines of a class that students were given are quoted, and those of the reference are not. */
    private Failure missed(List<Fork> forks, int covered, int total) {
        String lines = forks.stream()
                .filter(fork -> fork.missed() > 0)
                .map(fork -> session.lab().lab().givenSources().stream()
                        .filter(file -> file.path().equals(fork.className() + ".java"))
                        .findFirst()
                        .map(file -> messages.get("missedLine", file.name(), fork.line(), fork.missed(), fork.total())
                                + "\n    "
                                + file.text()
                                        .lines()
                                        .toList()
                                        .get(fork.line() - 1)
                                        .strip())
                        .orElseGet(() -> messages.get("missedIn", fork.method(), fork.missed(), fork.total())))
                .collect(joining("\n"));
        return Failure.of(
                        Outcome.WRONG_ANSWER,
                        messages.get("missed", covered, total, targets) + listing("idle", trials.idle()))
                .comparing(null, Pictures.bounded(lines));
    }

    private Failure unseen() {
        List<CheckSpec> faults = of(Suite.FAULTS);
        Map<String, Long> kinds = faults.stream()
                .filter(check -> !trials.caught(check.id()))
                .collect(groupingBy(
                        check -> requireNonNull(check.hint()).in(messages.language()), LinkedHashMap::new, counting()));
        long count = faults.stream().filter(check -> trials.caught(check.id())).count();
        return Failure.of(
                Outcome.WRONG_ANSWER,
                messages.get("unseen", count, faults.size(), targets)
                        + listing(
                                "kinds",
                                kinds.entrySet().stream()
                                        .map(kind -> kind.getKey()
                                                + (kind.getValue() > 1 ? " (×" + kind.getValue() + ')' : ""))
                                        .toList()));
    }

    private @Nullable Location headerOf(Case test) {
        var method = test.method();
        return method == null
                ? null
                : new CallGraph(program.classes())
                        .methodsOf(method.getClassName().replace('.', '/'))
                        .filter(body -> body.method().name.equals(method.getMethodName()))
                        .findFirst()
                        .map(body -> new Location(
                                requireNonNull(program.origins().get(body.owner().name))
                                        .path(),
                                body.firstLine()))
                        .orElse(null);
    }

    private String listing(String key, List<String> items) {
        String shown = items.stream().limit(MOST_NAMES).collect(joining(messages.get("separator") + ' '));
        return items.isEmpty() ? "" : ' ' + messages.get(key, shown + (items.size() > MOST_NAMES ? "…" : ""));
    }

    private LoadedProgram loaded() {
        return new LoadedProgram(session, program, "");
    }

    private List<CompilerMessage> errors() {
        return compilation.messages().stream().filter(CompilerMessage::error).toList();
    }

    private List<CheckSpec> of(String question) {
        return checks.stream()
                .filter(check -> check.question().equals(question))
                .toList();
    }

    private static String nameOf(Case test) {
        return Visible.line(Visible.cut(test.name(), LONGEST_NAME));
    }

    private static List<Note> withOwn(List<Note> rest, List<Note> own) {
        return Stream.concat(rest.stream(), own.stream().filter(note -> NOTES.contains(note.id())))
                .distinct()
                .toList();
    }

    private static Findings.Verdict verdict(Optional<Failure> failure) {
        return failure.map(Findings.Verdict::failed).orElse(Findings.Verdict.passed(List.of()));
    }
}
