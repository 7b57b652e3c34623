package grader.kit;

import static java.util.stream.Collectors.joining;

import grader.api.Rejection;
import grader.api.Trial;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The counts of the values 0 to n - 1 in one place of a random draw, and when they are enough to judge. */
public final class Tally {
    /** Of two values, the share of the likelier when their gap is 25%, and when one is twice as likely. */
    private static final double FAIR_SHARE = 1.34 / 2.34;

    private static final double UNFAIR_SHARE = 2.0 / 3;
    private static final double FOR_THE_COMMONEST = Math.log(UNFAIR_SHARE / FAIR_SHARE);
    private static final double FOR_THE_RAREST = Math.log((1 - UNFAIR_SHARE) / (1 - FAIR_SHARE));

    /**
     * Wald's sequential test on the commonest and the rarest value. By Ville's inequality a fair pair ever reaches
     * this less than once in e^30, which leaves room for 10,000 pairs under one in 10^9.
     */
    private static final double PROOF_OF_BIAS = 30;

    /** A pair at two to one ever falls to this less than once in a million. */
    private static final double PROOF_OF_FAIRNESS = -14;

    /** What was due this many times has come, but for once in e^28. */
    static final int PROOF_OF_ABSENCE = 28;

    /** A gap between the two bounds is not a fault, and may take for ever to prove either. */
    private static final int ENOUGH_OF_THE_RAREST = 2_000;

    /** Independent cells whose own unevenness makes this gap between two counts are no proof of a link. */
    private static final double TELLING_GAP = 1.3;

    private static final int MOST_LISTED = 10;

    enum Verdict {
        OPEN,
        SOUND,
        MISSING,
        UNEVEN
    }

    private final int[] counts;
    private final boolean mustBeEven;
    private final Supplier<String> subject;
    private IntFunction<String> names = String::valueOf;
    private @Nullable Supplier<double[]> comparison;
    private IntFunction<String> absence = _ -> "chance.missing";
    private @Nullable String hintIfMissing;
    private @Nullable String hintIfUneven;
    private boolean oneDraw;
    private int rarestOnceIn;
    private int total;

    Tally(int values, boolean mustBeEven, Supplier<String> subject) {
        counts = new int[values];
        this.mustBeEven = mustBeEven;
        this.subject = subject;
        rarestOnceIn = values;
    }

    /** Names its values in a report, in place of their numbers. */
    public Tally naming(IntFunction<String> newNames) {
        names = newNames;
        return this;
    }

    /** Says that each value comes straight from a generator, so that the usual slips with one earn their hints. */
    public Tally ofOneDraw() {
        oneDraw = true;
        return this;
    }

    /** Gives the hints for a value that never comes, and for one that comes too often. */
    public Tally hinting(String ifMissing, String ifUneven) {
        hintIfMissing = ifMissing;
        hintIfUneven = ifUneven;
        return this;
    }

    /** Gives one hint for both. */
    public Tally hinting(String hint) {
        return hinting(hint, hint);
    }

    /** Chooses the message for each value that may never come. */
    Tally tellingAbsence(IntFunction<String> key) {
        absence = key;
        return this;
    }

    /** For values that are not equally likely: the rarest is due once in that many draws. */
    public Tally rarestOnceIn(int draws) {
        rarestOnceIn = draws;
        return this;
    }

    /** Forgives a missing or rare value that is as much so in these counts. */
    Tally comparedWith(Supplier<double[]> expectedCounts) {
        comparison = expectedCounts;
        return this;
    }

    int values() {
        return counts.length;
    }

    public void count(int value) {
        counts[value]++;
        total++;
    }

    Verdict verdict() {
        int rarest = counts[rarest()];
        if (rarest == 0) {
            // Even a value half as likely as it should be has then come.
            boolean overdue = total > 2 * rarestOnceIn * (PROOF_OF_ABSENCE + Math.log(counts.length));
            return overdue ? Verdict.MISSING : Verdict.OPEN;
        }
        return mustBeEven ? evenness(counts[commonest()], rarest) : Verdict.SOUND;
    }

    boolean isForgiven() {
        if (comparison == null) {
            return false;
        }
        double[] expected = comparison.get();
        return counts[rarest()] == 0
                ? IntStream.range(0, counts.length)
                        .allMatch(value -> counts[value] > 0 || expected[value] < PROOF_OF_ABSENCE)
                : expected[commonest()] > TELLING_GAP * expected[rarest()];
    }

    static Verdict evenness(int commonest, int rarest) {
        double evidence = commonest * FOR_THE_COMMONEST + rarest * FOR_THE_RAREST;
        if (evidence < PROOF_OF_FAIRNESS || rarest > ENOUGH_OF_THE_RAREST) {
            return Verdict.SOUND;
        }
        return evidence > PROOF_OF_BIAS ? Verdict.UNEVEN : Verdict.OPEN;
    }

    Rejection reject(Trial trial) {
        String rarest = names.apply(rarest());
        Rejection rejection = counts[rarest()] == 0
                ? trial.wrong(absence.apply(rarest()), subject.get(), rarest, total)
                : trial.wrong("chance.uneven", subject.get(), names.apply(commonest()), rarest);
        return rejection
                .showing(IntStream.range(0, counts.length)
                        .filter(value -> counts.length <= MOST_LISTED || value == commonest() || value == rarest())
                        .mapToObj(value -> trial.text("chance.count", names.apply(value), counts[value]))
                        .collect(joining("\n")))
                .hint(oneDraw ? knownMistake() : counts[rarest()] == 0 ? hintIfMissing : hintIfUneven);
    }

    private @Nullable String knownMistake() {
        int last = counts.length - 1;
        if (counts[rarest()] == 0) {
            if (Arrays.stream(counts).filter(count -> count == 0).count() > 1) {
                boolean stopsShort = rarest() > 1
                        && Arrays.stream(counts, rarest(), counts.length).sum() == 0;
                return stopsShort ? "range-too-short" : null;
            }
            return rarest() == last ? "last-value-never-drawn" : rarest() == 0 ? "first-value-never-drawn" : null;
        }
        boolean endsHalved = last > 2
                && IntStream.range(1, last).allMatch(inner -> isAboutHalf(0, inner) && isAboutHalf(last, inner));
        return endsHalved ? "rounded-draw" : favoursTheFirstValues() ? "first-values-favoured" : "uneven-draw";
    }

    /** Whether the counts go down in one step, as those of a remainder do. */
    private boolean favoursTheFirstValues() {
        int middle = (counts[commonest()] + counts[rarest()]) / 2;
        return IntStream.range(1, counts.length)
                        .noneMatch(value -> counts[value] > middle && counts[value - 1] <= middle)
                && commonest() < rarest()
                && counts[0] < 3 * counts[counts.length - 1];
    }

    private boolean isAboutHalf(int value, int other) {
        return Math.abs((double) counts[value] / counts[other] - 0.5) < 0.17;
    }

    private int rarest() {
        int rarest = 0;
        for (int value = 1; value < counts.length; value++) {
            rarest = counts[value] < counts[rarest] ? value : rarest;
        }
        return rarest;
    }

    private int commonest() {
        int commonest = 0;
        for (int value = 1; value < counts.length; value++) {
            commonest = counts[value] > counts[commonest] ? value : commonest;
        }
        return commonest;
    }
}
