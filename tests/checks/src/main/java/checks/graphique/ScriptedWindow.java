package checks.graphique;

import checks.pegs.Marks;
import grader.api.Trial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import td.Fenetre;

/** A window whose keys are written in advance, and which keeps what it showed before each. */
final class ScriptedWindow implements Fenetre {
    private static final int MAX_TEXT = 100_000;

    private final Trial trial;
    private final Deque<Integer> keys = new ArrayDeque<>();
    private final Map<Integer, int[]> rows = new HashMap<>();
    private final Map<Integer, Marks> marks = new HashMap<>();
    private final StringBuilder messages = new StringBuilder();
    private final StringBuilder drawn = new StringBuilder();
    private final List<Frame> beforeKeys = new ArrayList<>();
    private final List<String> drawnBeforeKeys = new ArrayList<>();

    ScriptedWindow(Trial trial) {
        this.trial = trial;
    }

    void type(int[] more) {
        Arrays.stream(more).forEach(keys::add);
    }

    /** A line for each thing drawn while it was about to read one of these keys, counted from 0. */
    String drawnBeforeKeys(int from, int to) {
        return String.join("", drawnBeforeKeys.subList(from, to));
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
        if (keys.isEmpty()) {
            throw trial.outOfInput();
        }
        beforeKeys.add(now());
        drawnBeforeKeys.add(drawn.toString());
        messages.setLength(0);
        drawn.setLength(0);
        return keys.remove();
    }

    @Override
    public void afficheCombinaison(int[] combi, int n) {
        rows.put(row(n), combi.clone());
        if (drawn.length() < MAX_TEXT) {
            drawn.append(n).append(" |");
            for (int peg : combi) {
                drawn.append(' ').append(peg);
            }
            drawn.append('\n');
        }
    }

    @Override
    public void afficheIndices(int bienPlaces, int malPlaces, int n) {
        marks.put(row(n), new Marks(bienPlaces, malPlaces));
        if (drawn.length() < MAX_TEXT) {
            drawn.append(n + " | " + bienPlaces + ", " + malPlaces + "\n");
        }
    }

    @Override
    public void afficheMessage(String message) {
        if (messages.length() < MAX_TEXT) {
            messages.append(message).append('\n');
            drawn.append(message).append('\n');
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
