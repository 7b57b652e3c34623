package checks.graphique;

import checks.pegs.Marks;
import checks.pegs.Pegs;
import grader.api.Trial;
import java.util.Arrays;
import java.util.Map;
import td.Fenetre;

/**
 * What the window shows at one moment.
 *
 * @param messages all those since the last key, a line each
 */
record Frame(Map<Integer, int[]> rows, Map<Integer, Marks> marks, String messages) {
    boolean shows(int row, int[] pegs) {
        return Arrays.equals(rows.get(row), pegs);
    }

    boolean repeatsALaterTry(int row) {
        int[] next = rows.get(row + 1);
        return next != null && !Pegs.holds(next, Fenetre.VIDE) && shows(row, next);
    }

    String draw(int row, Trial trial) {
        int[] pegs = rows.get(row);
        return pegs == null ? trial.text("undrawn") : draw(pegs);
    }

    String draw() {
        var text = new StringBuilder();
        for (int row = 0; row <= MastermindGraphique.NBESSAIS; row++) {
            int[] pegs = rows.get(row);
            Marks counts = marks.get(row);
            if (pegs != null || counts != null) {
                text.append(row < 10 ? " " : "").append(row).append(" | ").append(pegs == null ? "" : draw(pegs));
                text.append(counts == null ? "" : " | " + counts.black() + ", " + counts.white())
                        .append('\n');
            }
        }
        return text + messages;
    }

    static String draw(int[] pegs) {
        return Pegs.draw(pegs).replace(String.valueOf(Fenetre.VIDE), ".");
    }
}
