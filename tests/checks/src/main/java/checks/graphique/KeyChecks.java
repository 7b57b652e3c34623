package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;
import static java.util.stream.Collectors.joining;

import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import td.Fenetre;

/** Typing one try. */
class KeyChecks {
    @Check(question = "getCombinaison", points = 1)
    @Test
    void placesAPegForEachKey(MastermindGraphique student, Trial trial) {
        expect("12345", Fenetre.VIDE, 0, student, trial);
        expect("00550", Fenetre.VIDE, 9, student, trial);
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void startsFromAnEmptyRow(MastermindGraphique student, Trial trial) {
        expect("12345", 0, 1, student, trial);
        expect("33021", 3, 2, student, trial);
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void erasesTheLastPegIfAny(MastermindGraphique student, Trial trial) {
        for (String script : List.of("12<3450", "<12345", "0<<<12345", "1234<<<<54321", "1234<05")) {
            expect(script, Fenetre.VIDE, 3, student, trial);
        }
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void ignoresOtherKeys(MastermindGraphique student, Trial trial) {
        for (String script : List.of("12x345", "x12345", "1234xx5", "1xxxxxxxxxxxxxxxxxxxx2x3x4x0")) {
            expect(script, Fenetre.VIDE, 4, student, trial);
        }
    }

    private static void expect(String script, int held, int row, MastermindGraphique student, Trial trial) {
        int[] keys = ScriptedWindow.keys(script);
        int[] before = Pegs.filled(NBCASES, held);
        trial.given(() -> "combi = " + Frame.draw(before) + "\n" + trial.text("keys", names(keys)));
        var window = new ScriptedWindow(keys, trial);
        int[] combi = before.clone();
        student.getCombinaison(window, combi, row);
        int[] pegs = Pegs.filled(NBCASES, Fenetre.VIDE);
        int placed = 0;
        boolean changed = false;
        for (int key = 0; key < window.keysRead(); key++) {
            if (keys[key] >= 0 || (keys[key] == Fenetre.RETOUR && placed > 0)) {
                pegs[keys[key] >= 0 ? placed++ : --placed] = Math.max(keys[key], Fenetre.VIDE);
                changed = true;
            }
            Frame shown = window.after(key + 1);
            if (changed && !shown.shows(row, pegs)) {
                throw trial.wrong("row.wrong", row, key + 1, names(new int[] {keys[key]}))
                        .comparing(Frame.draw(pegs), shown.draw(row, trial));
            }
        }
        window.now().rows().forEach((other, drawn) -> {
            if (other != row && Arrays.equals(drawn, pegs)) {
                throw trial.wrong("row.other", row).showing(window.now().draw());
            }
        });
        if (window.keysRead() < keys.length) {
            throw trial.wrong("row.unfinished", window.keysRead());
        }
        if (!Arrays.equals(combi, pegs)) {
            throw trial.wrong("row.stored")
                    .comparing(Frame.draw(pegs), Frame.draw(combi))
                    .hint(Arrays.equals(combi, before) ? "argument-untouched" : null);
        }
    }

    private static String names(int[] keys) {
        return Arrays.stream(keys)
                .mapToObj(
                        key -> key == Fenetre.RETOUR ? "RETOUR" : key == Fenetre.AUTRE ? "AUTRE" : String.valueOf(key))
                .collect(joining(" "));
    }
}
