package checks.graphique;

import static checks.graphique.MastermindGraphique.NBCASES;
import static java.util.stream.Collectors.joining;

import checks.pegs.Pegs;
import grader.api.Trial;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import td.Fenetre;

/** The keys that type one try. */
record Keys(int[] keys) {
    /** Digits are colours, {@code <} is Backspace, and anything else is another key. */
    static Keys of(String script) {
        return new Keys(script.chars()
                .map(key -> key == '<' ? Fenetre.RETOUR : Character.isDigit(key) ? key - '0' : Fenetre.AUTRE)
                .toArray());
    }

    /** Types those pegs, after a Backspace on the empty row, and with another key and a peg that is taken back. */
    static Keys hesitating(int[] pegs) {
        String digits = Pegs.join(pegs, "");
        return of("<" + digits.substring(0, 2) + "x" + (pegs[2] == 0 ? 1 : 0) + "<" + digits.substring(2));
    }

    /**
     * Rejects a window that does not follow these keys on that row, as far as they were read.
     *
     * @param keysBefore how many the window gave for earlier tries
     * @return the pegs that they leave
     */
    int[] verifyFollowed(ScriptedWindow window, int keysBefore, int row, Trial trial) {
        int[] pegs = Pegs.filled(NBCASES, Fenetre.VIDE);
        int placed = 0;
        boolean changed = false;
        for (int key = 0; key < Math.min(keys.length, window.keysRead() - keysBefore); key++) {
            if (keys[key] >= 0 || (keys[key] == Fenetre.RETOUR && placed > 0)) {
                pegs[keys[key] >= 0 ? placed++ : --placed] = Math.max(keys[key], Fenetre.VIDE);
                changed = true;
            }
            Frame shown = window.after(keysBefore + key + 1);
            if (changed && !shown.shows(row, pegs)) {
                throw trial.wrong("row.wrong", row, key + 1, name(keys[key]))
                        .comparing(Frame.draw(pegs), shown.draw(row, trial))
                        .hint(hint(key, pegs, window.after(keysBefore + key), shown, row));
            }
        }
        return pegs;
    }

    @Override
    public String toString() {
        return Arrays.stream(keys).mapToObj(Keys::name).collect(joining(" "));
    }

    /** The keys before that one were followed. */
    private @Nullable String hint(int key, int[] pegs, Frame before, Frame after, int row) {
        int previous = key == 0 ? 0 : keys[key - 1];
        int placed = NBCASES - Pegs.count(pegs, Fenetre.VIDE);
        if (after.rows().keySet().stream().anyMatch(other -> after.shows(other, pegs) && !before.shows(other, pegs))) {
            return "drawn-on-another-row";
        }
        if (!Arrays.equals(before.rows().get(row), after.rows().get(row))) {
            if (keys[key] == Fenetre.RETOUR) {
                return after.shows(row, Pegs.with(pegs, placed, 0)) ? "erased-with-a-colour" : null;
            }
            return keys[key] == Fenetre.AUTRE || previous == Fenetre.AUTRE ? "other-key-counts" : null;
        }
        if (keys[key] == Fenetre.RETOUR) {
            int earlier = Pegs.count(Arrays.copyOf(keys, key), Fenetre.RETOUR);
            if (earlier == 1 && previous == Fenetre.RETOUR) {
                return "second-backspace-ignored";
            }
            return earlier == 0 && placed == 0 ? "first-peg-stays" : "backspace-ignored";
        }
        return placed == NBCASES ? "last-peg-not-drawn" : "peg-not-drawn";
    }

    private static String name(int key) {
        return key == Fenetre.RETOUR ? "RETOUR" : key == Fenetre.AUTRE ? "AUTRE" : String.valueOf(key);
    }
}
