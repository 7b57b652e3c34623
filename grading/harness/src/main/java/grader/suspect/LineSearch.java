package grader.suspect;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import grader.machine.Switchboard;
import grader.machine.Switchboard.Allowance;
import grader.machine.Switchboard.Footprint;
import grader.results.Location;
import grader.results.Suspect;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Tries variants on the cases of some tests, within a budget, and names the line that alone repairs them. */
public final class LineSearch {
    /** Work is counted in lines entered, so that a search ends at the same point on every machine. */
    private static final long BUDGET = 1_000_000;

    /** What a call through a view costs besides its lines. */
    private static final long LINES_PER_CALL = 20;

    /** A test that passed, and still has not failed after this many lines, is not run to its end. */
    private static final long LINES_OF_A_PASSING_CASE = 30_000;

    private static final long MOST_LINES_PER_RUN = 400_000;
    private static final long MOST_STEPS_PER_CALL = 100_000;

    /** Many variants never end, so until one has got past the failure, a call gets little more than the original took. */
    private static final long LEAST_STEPS_PER_CALL = 1_500;

    private static final int SLOWER_THAN_THE_ORIGINAL = 3;

    /** How many times likelier than any other a repaired line must be. */
    private static final double LEAD = 2.5;

    private final Variants variants;
    private final Switchboard switchboard;
    private final long linesPerRun;
    private final Messages messages;
    private final List<Trace> traces = new ArrayList<>();
    private long budget = BUDGET;
    private long stepsPerCall = LEAST_STEPS_PER_CALL;

    /**
     * One invocation of a test.
     *
     * @param check the key of its check
     * @param passed whether it did when it was graded
     * @param endless whether it had to be stopped then
     * @param passes runs it on the variant that the switchboard selects
     */
    public record TestCase(String check, boolean passed, boolean endless, BooleanSupplier passes) {}

    /** What a case does on the program as it was written. */
    private record Trace(TestCase test, BitSet lines, Footprint footprint) {
        boolean runs(Variant variant) {
            return lines.intersects(variant.lines());
        }
    }

    /** @param linesPerRun what it costs to start a case and to end it, in lines */
    public LineSearch(Variants variants, Switchboard switchboard, long linesPerRun, Language language) {
        this.linesPerRun = linesPerRun;
        this.variants = variants;
        this.switchboard = switchboard;
        messages = Messages.of(LineSearch.class, language);
    }

    /** By the key of each failed check that has one. */
    public Map<String, Suspect> find(List<TestCase> cases) {
        cases.stream().filter(test -> !test.passed()).forEach(this::trace);
        if (!traces.isEmpty()) {
            cases.stream().filter(TestCase::passed).forEach(this::trace);
        }
        traces.sort(comparingInt((Trace trace) -> trace.test().passed() ? 1 : 0)
                .thenComparingLong(trace -> trace.footprint().linesRun()));
        var found = new HashMap<String, Suspect>();
        var untried = new ArrayList<>(variants.all());
        var unexplained = new ArrayList<>(ofCases(false));
        while (!unexplained.isEmpty() && budget > 0) {
            Trace failure = unexplained.removeFirst();
            Optional<Suspect> odd = oddLineOf(failure);
            if (odd.isPresent()) {
                found.putIfAbsent(failure.test().check(), odd.get());
                continue;
            }
            List<Variant> repairs =
                    repairsAmong(untried.stream().filter(failure::runs).toList());
            untried.removeIf(failure::runs);
            unexplained.removeIf(trace -> repairs.stream().anyMatch(trace::runs));
            if (repairs.isEmpty()) {
                loneFormulaOf(failure)
                        .ifPresent(suspect -> found.putIfAbsent(failure.test().check(), suspect));
            } else if (repairs.size() == 1) {
                Variant repair = repairs.getFirst();
                Suspect suspect = suspect(repair.place(), repair.slip() == Slip.MISSING_BREAK ? "missing" : "change");
                ofCases(false).stream()
                        .filter(trace -> trace.runs(repair))
                        .forEach(trace -> found.putIfAbsent(trace.test().check(), suspect));
            }
        }
        return found;
    }

    private List<Trace> ofCases(boolean passed) {
        return traces.stream().filter(trace -> trace.test().passed() == passed).toList();
    }

    private Optional<Suspect> oddLineOf(Trace failure) {
        return failure.footprint().lastLines().stream()
                .mapToObj(variants::placeOf)
                .flatMap(place -> variants.oddityAt(place).map(reason -> suspect(place, reason)).stream())
                .findFirst();
    }

    /** The one line that no passing case runs, if it is a method by itself. */
    private Optional<Suspect> loneFormulaOf(Trace failure) {
        var lone = (BitSet) failure.lines().clone();
        ofCases(true).forEach(trace -> lone.andNot(trace.lines()));
        boolean isAlone = lone.cardinality() == 1
                && ofCases(false).stream()
                        .allMatch(trace ->
                                trace.lines().intersects(lone) || !trace.lines().intersects(failure.lines()));
        return lone.stream()
                .mapToObj(variants::placeOf)
                .filter(place -> isAlone && variants.isFormula(place))
                .map(place -> suspect(place, "alone"))
                .findFirst();
    }

    private Suspect suspect(Location place, String reason) {
        return new Suspect(place.file(), place.line(), messages.get(reason));
    }

    /** A case that does not end as it did under JUnit, which may have given it more, is no evidence. */
    private void trace(TestCase test) {
        long steps = test.endless() ? LEAST_STEPS_PER_CALL * SLOWER_THAN_THE_ORIGINAL : MOST_STEPS_PER_CALL;
        if (budget > BUDGET / 2 && run(test, Switchboard.ORIGINAL, 0, steps) == test.passed()) {
            Footprint footprint = switchboard.footprint();
            var lines = (BitSet) footprint.lastLines().clone();
            lines.or(footprint.earlierLines());
            traces.add(new Trace(test, lines, footprint));
            if (!footprint.cutShort()) {
                stepsPerCall = Math.max(stepsPerCall, SLOWER_THAN_THE_ORIGINAL * footprint.longestCall());
            }
        }
    }

    /** The likeliest variant that repairs the cases, and then one on another line if it is nearly as likely. */
    private List<Variant> repairsAmong(List<Variant> candidates) {
        record Weighed(Variant variant, double weight) {}
        var repairs = new ArrayList<Variant>();
        double best = 0;
        for (Weighed next : candidates.stream()
                .map(variant -> new Weighed(variant, weightOf(variant)))
                .sorted(comparingDouble(Weighed::weight).reversed())
                .toList()) {
            Variant variant = next.variant();
            if (budget <= 0 || next.weight() * LEAD < best || repairs.size() > 1) {
                break;
            }
            if (repairs.stream().noneMatch(repair -> isSameIdea(repair, variant)) && isRepair(variant)) {
                repairs.add(variant);
                best = Math.max(best, next.weight());
            }
        }
        return repairs;
    }

    /** Moving a statement that is one too many is no rival to removing it. */
    private static boolean isSameIdea(Variant repair, Variant other) {
        return repair.place().equals(other.place())
                || (other.slip() == Slip.MISPLACED && other.lines().intersects(repair.lines()));
    }

    /** Ochiai's measure of how much the line goes with failure, halved for each rank of the slip. */
    private double weightOf(Variant variant) {
        double failed = 0;
        int all = 0;
        for (Trace trace : traces) {
            if (trace.runs(variant)) {
                all++;
                failed += trace.test().passed() ? 0 : 1;
            }
        }
        return failed / Math.sqrt(all) / (1 << variant.slip().rank);
    }

    /** Whether every case that goes through its line passes. */
    private boolean isRepair(Variant variant) {
        boolean isFirst = true;
        for (Trace trace : traces) {
            if (trace.runs(variant)) {
                long firstCalls = isFirst ? trace.footprint().calls() : 0;
                if (!run(trace.test(), variant.number(), firstCalls, MOST_STEPS_PER_CALL)) {
                    return false;
                }
                isFirst = false;
            }
        }
        return true;
    }

    /** @param firstCalls how many calls get few steps */
    private boolean run(TestCase test, int variant, long firstCalls, long steps) {
        long lines = test.passed() ? LINES_OF_A_PASSING_CASE : MOST_LINES_PER_RUN;
        switchboard.select(variant, new Allowance(firstCalls, stepsPerCall, steps, lines));
        boolean passes = test.passes().getAsBoolean();
        Footprint footprint = switchboard.footprint();
        budget -= linesPerRun
                + LINES_PER_CALL * footprint.calls()
                + Math.max(footprint.linesRun(), footprint.longestCall());
        return passes || (test.passed() && footprint.linesRun() > lines);
    }
}
