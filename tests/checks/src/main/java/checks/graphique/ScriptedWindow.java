package checks.graphique;

import checks.pegs.Marks;
import grader.api.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import td.Fenetre;

/** A window whose keys are written in advance, and which keeps what it showed before each. */
final class ScriptedWindow implements Fenetre {
    private static final int MAX_MESSAGES = 100_000;

    private final int[] keys;
    private final Trial trial;
    private final Map<Integer, int[]> rows = new HashMap<>();
    private final Map<Integer, Marks> marks = new HashMap<>();
    private final StringBuilder messages = new StringBuilder();
    private final List<Frame> beforeKeys = new ArrayList<>();

    ScriptedWindow(int[] keys, Trial trial) {
        this.keys = keys;
        this.trial = trial;
    }

    /** Digits are colours, {@code <} is Backspace, and anything else is another key. */
    static int[] keys(String script) {
        return script.chars()
                .map(key -> key == '<' ? RETOUR : Character.isDigit(key) ? key - '0' : AUTRE)
                .toArray();
    }

    int keysRead() {
        return beforeKeys.size();
    }

    /** What it showed once that many keys had been dealt with. */
    Frame after(int keyCount) {
        return keyCount < keysRead() ? beforeKeys.get(keyCount) : now();
    }

    Frame now() {
        return new Frame(new HashMap<>(rows), new HashMap<>(marks), messages.toString());
    }

    @Override
    public int clavier() {
        if (keysRead() == keys.length) {
            throw trial.outOfInput();
        }
        beforeKeys.add(now());
        messages.setLength(0);
        return keys[keysRead() - 1];
    }

    @Override
    public void afficheCombinaison(int[] combi, int n) {
        rows.put(row(n), combi.clone());
    }

    @Override
    public void afficheIndices(int bienPlaces, int malPlaces, int n) {
        marks.put(row(n), new Marks(bienPlaces, malPlaces));
    }

    @Override
    public void afficheMessage(String message) {
        if (messages.length() < MAX_MESSAGES) {
            messages.append(message).append('\n');
        }
    }

    /** A real identity would differ from run to run. */
    @Override
    public String toString() {
        return "Fenetre";
    }

    /** Rows outside the window are all one, which nobody looks at. */
    private static int row(int n) {
        return n > MastermindGraphique.NBESSAIS ? -1 : Math.max(n, -1);
    }
}
