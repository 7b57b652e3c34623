package checks.pegs;

import java.util.List;

/**
 * Pairs of games for TP3, where the player learns two counts and nothing else: in a pair the secrets differ, and each
 * guess earns the same counts against both, though not from the same pegs.
 */
public final class Twins {
    public static final List<Game> LOST_AT_THE_HARDEST = Game.twins(
            "01234567",
            "87878012",
            "99999999 44830789 61882240 14380803 14380803 07528583 "
                    + "38362862 79321790 20320830 59884515 18725804 69666848",
            10,
            12);

    /** The last guess earns nothing at all. */
    public static final List<Game> ALL_MISPLACED = Game.twins("12340", "40123", "01234 55555", 6, 10);

    /** The wrong peg is the first in one game, and the last in the other. */
    public static final List<Game> ONE_PEG_AWAY = Game.twins("21230", "01231", "01230 01230 01230", 6, 10);

    private Twins() {}

    /** The secrets differ at every place, in their colours, in their sum and in their repeats. */
    public static List<Game> lostOverTenTries(int colours) {
        return Game.twins("01230", "32121", "32210 22032 03131 23302 23302 02222 11011 02312 13012 33333", colours, 10);
    }
}
