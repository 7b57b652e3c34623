package checks.mastermind;

import static checks.mastermind.Mastermind.NB_COULEURS;
import static checks.mastermind.Mastermind.NB_COUPS;
import static checks.mastermind.Mastermind.TAILLE_CODE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The two enums, and the methods that judge a guess. */
class ScoringChecks {
    @Check(question = "Couleur", points = 1)
    @Test
    void listsTheSixColours(Trial trial) {
        assertThat(trial.enumConstants("Couleur"))
                .isEqualTo(List.of("JAUNE", "BLEU", "ROUGE", "VERT", "ORANGE", "VIOLET"));
    }

    @Check(question = "Placement", points = 1)
    @Test
    void listsTheThreeMarks(Trial trial) {
        assertThat(trial.enumConstants("Placement")).isEqualTo(Boards.PLACEMENTS);
    }

    @Check(question = "estPresente", points = 1)
    @ParameterizedTest
    @MethodSource("codes")
    void findsAColourAtAnyPlace(List<int[]> codes, Mastermind student) {
        for (int[] code : codes) {
            for (int colour = 0; colour < NB_COULEURS; colour++) {
                assertThat(student.estPresente(colour, code)).isEqualTo(Pegs.holds(code, colour));
            }
        }
    }

    @Check(question = "aGagne", points = 1, after = "Placement")
    @Test
    void winsOnFourBlacksOnly(Mastermind student, Trial trial) {
        for (int[] marks : Boards.ROWS_OF_MARKS) {
            expectWin(Boards.markedUpTo(0, marks), 0, student, trial);
        }
    }

    @Check(question = "aGagne", points = 1, after = "Placement")
    @Test
    void looksAtTheGivenRow(Mastermind student, Trial trial) {
        int[] win = Pegs.filled(TAILLE_CODE, Boards.NOIR);
        for (int row = 0; row < NB_COUPS; row++) {
            int[][] won = Boards.markedUpTo(row, win);
            for (int asked = Math.max(0, row - 1); asked <= Math.min(row + 1, NB_COUPS - 1); asked++) {
                expectWin(won, asked, student, trial);
            }
            expectWin(Boards.markedUpTo(row, Pegs.with(win, row % TAILLE_CODE, Boards.VIDE)), row, student, trial);
        }
    }

    @Check(question = "decode", points = 2, after = "Placement")
    @ParameterizedTest
    @MethodSource("noRepeats")
    void marksDistinctColours(List<Duel> duels, Mastermind student, Trial trial) {
        expectMarks(duels, student, trial);
    }

    @Check(question = "decode", points = 1.5, after = "Placement")
    @ParameterizedTest
    @MethodSource("repeatsInTheGuess")
    void marksRepeatsInTheGuess(List<Duel> duels, Mastermind student, Trial trial) {
        expectMarks(duels, student, trial);
    }

    @Check(question = "decode", points = 1.5, after = "Placement")
    @ParameterizedTest
    @MethodSource("repeatsInTheCode")
    void marksRepeatsInTheCode(List<Duel> duels, Mastermind student, Trial trial) {
        expectMarks(duels, student, trial);
    }

    static Stream<Named<List<int[]>>> codes(Random random) {
        Stream<int[]> fixed = Stream.of(
                        "0123", "1234", "2345", "3450", "4501", "5012", "0000", "5555", "2244", "1331", "3330")
                .map(Pegs::of);
        Stream<int[]> drawn = Stream.generate(() -> Pegs.random(TAILLE_CODE, NB_COULEURS, random));
        return Stream.of(named("4 x 6", Stream.concat(fixed, drawn.limit(10)).toList()));
    }

    static Stream<Named<List<Duel>>> noRepeats(Random random) {
        return duels(random, Duel.Kind.NO_REPEATS);
    }

    static Stream<Named<List<Duel>>> repeatsInTheGuess(Random random) {
        return duels(random, Duel.Kind.REPEATS_IN_THE_GUESS);
    }

    static Stream<Named<List<Duel>>> repeatsInTheCode(Random random) {
        return duels(random, Duel.Kind.REPEATS_IN_THE_CODE);
    }

    private static Stream<Named<List<Duel>>> duels(Random random, Duel.Kind kind) {
        List<Duel> duels = Duel.all(kind, random);
        return Stream.of(named(String.valueOf(duels.size()), duels));
    }

    private static void expectWin(int[][] board, int row, Mastermind student, Trial trial) {
        trial.given(() -> Boards.drawMarks(board, row));
        assertThat(student.aGagne(board, row))
                .isEqualTo(Boards.count(board[row]).black() == TAILLE_CODE);
    }

    /** The duels go down the rows of one board, and start again at the top when it is full. */
    private static void expectMarks(List<Duel> duels, Mastermind student, Trial trial) {
        for (int first = 0; first < duels.size(); first += NB_COUPS) {
            int[][] guesses = Grids.filled(NB_COUPS, TAILLE_CODE, Mastermind.CASE_VIDE);
            var marks = new int[NB_COUPS][TAILLE_CODE];
            for (int row = 0; row < NB_COUPS && first + row < duels.size(); row++) {
                Duel duel = duels.get(first + row);
                trial.given(() -> trial.text("duel", Pegs.draw(duel.secret()), Pegs.draw(duel.guess())));
                guesses[row] = duel.guess();
                student.decode(guesses, marks, row, duel.secret());
                if (!duel.isMarkedBy(marks[row])) {
                    throw trial.wrong("marks.wrong")
                            .comparing(
                                    trial.text(
                                            "marks",
                                            duel.marks().black(),
                                            duel.marks().white()),
                                    Boards.drawMarks(marks[row]));
                }
            }
        }
    }
}
