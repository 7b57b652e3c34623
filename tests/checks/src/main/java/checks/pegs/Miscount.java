package checks.pegs;

import grader.api.Trial;
import grader.kit.Probe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The usual wrong ways to count misplaced pegs. Each is known by its answers to a few small duels, which are the same
 * however its loops are written: in {@code "aa../..a.=2"} the guess has a colour twice, the secret has it once, dots
 * are pegs that pair with nothing, and the answer is 2; a star stands for all the pegs that are not exact.
 */
public enum Miscount {
    WHITE_FOR_ALL_OTHERS(Effect.TOO_MANY, "..../....=* a.../a...=*"),
    EXACT_PEGS_COUNTED_AGAIN(Effect.EXACT_PEG_COUNTS, "a.../a...=1 ab../ab..=2 ..../....=0"),
    EXACT_PEGS_SUBTRACTED(Effect.EXACT_PEG_COSTS, "ab../a.b.=0 .b../..b.=1 b..a/.b.a=0"),
    WHITE_WHENEVER_PRESENT(Effect.GUESS_HAS_MORE, "aa../..a.=2 aa../a...=1 aa../.a..=1 a.../.aa.=1 a.../a...=0"),
    EVERY_PAIR_COUNTED(Effect.TOO_MANY, "aa../..a.=2 a.../.aa.=2 aa../..aa=4 a.../a...=0"),
    SECRET_PEG_USED_TWICE(Effect.GUESS_HAS_MORE_LEFT, "aa../..a.=2 ..aa/a...=2 a.../.a..=1"),
    ONE_PEG_PAIRS_WITH_MANY(Effect.SECRET_HAS_MORE_LEFT, "a.../.aa.=2 ...a/aa..=2 a.../.a..=1"),
    WHITE_BEFORE_BLACK(Effect.GUESS_HAS_MORE_THAN_EXACT, "aa../.a..=1 aa../a...=0 a.../a...=0"),
    EXACT_SECRET_PEG_USED_AGAIN(Effect.GUESS_HAS_MORE_THAN_EXACT, "aa../.a..=1 aa../a...=1 a.../a...=0"),
    BLACK_PEG_EARNS_A_WHITE(Effect.SECRET_HAS_MORE_THAN_EXACT, "a.../aa..=1 a.../a...=0", ".a../aa..=1 a.../a...=0"),
    CROSSED_OUT_WITH_A_COLOUR(Effect.EXACT_PEG_COUNTS, "1.../10..=1 1.../1...=0", "10../1...=1 1.../1...=0"),
    LOOKS_ONE_WAY(Effect.TOO_FEW, "a.../.a..=1 .a../a...=0 ...a/a...=0", "a.../.a..=0 .a../a...=1 a.../...a=0"),
    ONE_TICK_FOR_CODE_AND_GUESS(Effect.TOO_FEW, "ab../ba..=1 ab../..ab=2 ..ab/ab..=2"),
    ONE_WHITE_PER_COLOUR(Effect.SECOND_PAIR_LOST, "aa../..aa=1 ab../..ab=2 a.../.a..=1"),
    EXACT_PEG_HIDES_ITS_COLOUR(Effect.EXACT_PEG_COSTS, "aa../a.a.=0 ab../a.b.=1 ba../b.a.=1"),
    TOO_MANY_WITH_REPEATS(Effect.REPEAT_COUNTS, Miscount.RIGHT_WITHOUT_REPEATS),
    TOO_FEW_WITH_REPEATS(Effect.REPEAT_COSTS, Miscount.RIGHT_WITHOUT_REPEATS);

    private static final String RIGHT_WITHOUT_REPEATS =
            "a.../.a..=1 ...a/a...=1 a.../...a=1 ab../ba..=2 ab../a.b.=1 a.../a...=0";

    private static final int GUESS_FILLER = 2;
    private static final int SECRET_FILLER = 3;

    private final Effect effect;
    private final List<String> proofs;

    /** What a duel must have, in one of its colours, for a mistake to be the cause of a wrong answer there. */
    private enum Effect {
        TOO_MANY,
        EXACT_PEG_COUNTS,
        GUESS_HAS_MORE,
        GUESS_HAS_MORE_LEFT,
        GUESS_HAS_MORE_THAN_EXACT,
        SECRET_HAS_MORE_LEFT,
        SECRET_HAS_MORE_THAN_EXACT,
        TOO_FEW,
        EXACT_PEG_COSTS,
        SECOND_PAIR_LOST,
        REPEAT_COUNTS,
        REPEAT_COSTS;

        boolean shows(boolean tooMany, int exact, int leftInGuess, int leftInSecret) {
            boolean repeats =
                    exact + Math.min(leftInGuess, leftInSecret) > 0 && exact + Math.max(leftInGuess, leftInSecret) > 1;
            return switch (this) {
                case REPEAT_COUNTS -> tooMany && repeats;
                case REPEAT_COSTS -> !tooMany && repeats;
                case TOO_MANY -> tooMany;
                case EXACT_PEG_COUNTS -> tooMany && exact > 0;
                case GUESS_HAS_MORE -> tooMany && leftInGuess > leftInSecret && exact + leftInSecret > 0;
                case GUESS_HAS_MORE_LEFT -> tooMany && leftInGuess > leftInSecret && leftInSecret > 0;
                case GUESS_HAS_MORE_THAN_EXACT -> tooMany && leftInGuess > leftInSecret && exact > 0;
                case SECRET_HAS_MORE_LEFT -> tooMany && leftInSecret > leftInGuess && leftInGuess > 0;
                case SECRET_HAS_MORE_THAN_EXACT -> tooMany && leftInSecret > leftInGuess && exact > 0;
                case TOO_FEW -> !tooMany;
                case EXACT_PEG_COSTS -> !tooMany && exact > 0;
                case SECOND_PAIR_LOST -> !tooMany && Math.min(leftInGuess, leftInSecret) > 1;
            };
        }
    }

    /** @param proofs any one is enough; all the answers of one must be given */
    Miscount(Effect effect, String... proofs) {
        this.effect = effect;
        this.proofs = List.of(proofs);
    }

    /**
     * The hint for a wrong count: that of the first mistake which the method makes, and which bears on that duel.
     *
     * @param whites asks the student's method for a guess and a secret of {@code length} pegs
     */
    public static @Nullable String hint(
            int[] guess, int[] secret, int answer, int length, ToIntBiFunction<int[], int[]> whites, Trial trial) {
        boolean tooMany = answer > Marks.of(guess, secret).white();
        var found = new ArrayList<Miscount>();
        trial.thrownBy(() -> Arrays.stream(values())
                .filter(miscount -> miscount.bearsOn(guess, secret, tooMany) && miscount.isMade(length, whites))
                .findFirst()
                .ifPresent(found::add));
        return found.isEmpty()
                ? null
                : found.getFirst().name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether a lone misplaced peg is counted in most colours, but not in all. */
    public static boolean missesAColour(int length, int colours, ToIntBiFunction<int[], int[]> whites, Trial trial) {
        long counted = IntStream.range(0, colours)
                .filter(colour -> Probe.isRight(
                        trial,
                        () -> whites.applyAsInt(
                                        Pegs.with(Pegs.filled(length, colour == 1 ? 3 : 1), 0, colour),
                                        Pegs.with(Pegs.filled(length, colour == 2 ? 3 : 2), 1, colour))
                                == 1))
                .count();
        return counted >= colours / 2 && counted < colours;
    }

    private boolean bearsOn(int[] guess, int[] secret, boolean tooMany) {
        return IntStream.of(guess).anyMatch(colour -> {
            int exact = Pegs.exact(guess, secret, colour);
            return effect.shows(tooMany, exact, Pegs.count(guess, colour) - exact, Pegs.count(secret, colour) - exact);
        });
    }

    private boolean isMade(int length, ToIntBiFunction<int[], int[]> whites) {
        return proofs.stream()
                .anyMatch(proof -> Arrays.stream(proof.split(" "))
                        .allMatch(duel -> answers(duel.replace('a', '0').replace('b', '1'), length, whites)
                                && answers(duel.replace('a', '1').replace('b', '0'), length, whites)));
    }

    private static boolean answers(String duel, int length, ToIntBiFunction<int[], int[]> whites) {
        String[] parts = duel.split("[/=]");
        int[] guess = pegs(parts[0], GUESS_FILLER, length);
        int[] secret = pegs(parts[1], SECRET_FILLER, length);
        int expected = parts[2].equals("*") ? length - Marks.of(guess, secret).black() : Integer.parseInt(parts[2]);
        return whites.applyAsInt(guess, secret) == expected;
    }

    private static int[] pegs(String start, int filler, int length) {
        return Pegs.of((start + ".".repeat(length - start.length())).replace(".", String.valueOf(filler)));
    }
}
