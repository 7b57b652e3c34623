package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;

import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import td.Fenetre;

/** Typing tries, one row after another of one window, into one array. */
class KeyChecks {
    @Check(question = "getCombinaison", points = 1)
    @Test
    void placesAPegForEachKey(MastermindGraphique student, Trial trial) {
        expect("12345 00550 00550 54321 33333", Fenetre.VIDE, 0, student, trial);
        expect("40404", Fenetre.VIDE, 9, student, trial);
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void startsFromAnEmptyRow(MastermindGraphique student, Trial trial) {
        expect("12345", 0, 0, student, trial);
        expect("33021", 3, 2, student, trial);
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void erasesTheLastPegIfAny(MastermindGraphique student, Trial trial) {
        expect("12<3450 <12345 0<<<12345 1234<<<<54321 1234<05 121<3<<00<1<234", Fenetre.VIDE, 0, student, trial);
        expect("1<".repeat(15) + "12345", Fenetre.VIDE, 9, student, trial);
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void ignoresOtherKeys(MastermindGraphique student, Trial trial) {
        expect("12x345 x12345 1234xx5 1" + "x".repeat(30) + "2x3x4x0 12x<345x0", Fenetre.VIDE, 0, student, trial);
    }

    /** @param held what each cell of the array holds before each call */
    private static void expect(String scripts, int held, int firstRow, MastermindGraphique student, Trial trial) {
        List<Keys> tries = Stream.of(scripts.split(" ")).map(Keys::of).toList();
        trial.restart(0);
        var window = new ScriptedWindow(trial);
        var combi = new int[NBCASES];
        int[] before = Pegs.filled(NBCASES, held);
        for (int n = 0; n < tries.size(); n++) {
            Keys keys = tries.get(n);
            int row = firstRow + n;
            int keysBefore = window.keysRead();
            Frame earlier = window.now();
            trial.given(() -> "combi = " + Frame.draw(before) + "\n" + trial.text("keys", keys));
            Arrays.fill(combi, held);
            window.type(keys.keys());
            student.getCombinaison(window, combi, row);
            int[] pegs = keys.verifyFollowed(window, keysBefore, row, trial);
            verifyOtherRows(earlier, window.now(), row, pegs, trial);
            if (window.keysRead() - keysBefore < keys.keys().length) {
                throw trial.wrong("row.unfinished", window.keysRead() - keysBefore);
            }
            if (!Arrays.equals(combi, pegs)) {
                throw trial.wrong("row.stored")
                        .comparing(Frame.draw(pegs), Frame.draw(combi))
                        .hint(Arrays.equals(combi, before) ? "argument-untouched" : null);
            }
        }
    }

    /** Earlier tries stay as they were, and no other row gets these pegs. */
    private static void verifyOtherRows(Frame earlier, Frame now, int row, int[] pegs, Trial trial) {
        now.rows().forEach((other, drawn) -> {
            int[] old = earlier.rows().get(other);
            boolean heldATry = old != null && !Pegs.holds(old, Fenetre.VIDE);
            if (other != row && (heldATry ? !Arrays.equals(drawn, old) : Arrays.equals(drawn, pegs))) {
                throw trial.wrong("row.other", row).showing(now.draw());
            }
        });
    }
}
