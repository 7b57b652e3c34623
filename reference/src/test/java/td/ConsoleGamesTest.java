package td;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleGamesTest {
    @TempDir
    Path scratch;

    @Test
    void mastermindRefusesBadLinesAndIsWon() throws Exception {
        String refusal = "Il faut quatre chiffres de 0 à 5, séparés par des espaces : ";

        assertThat(play("td.Mastermind", "3 4 1\n3 4 1 6\n\nrouge\n3 3 3 4\n3 4 1 3\n"))
                .contains("Coup 1 sur 12 : " + refusal.repeat(4) + "    fiches noires : 1   fiches blanches : 2\n")
                .endsWith("""
                            Coup  1 :  3 VERT    3 VERT    3 VERT    4 ORANGE
                            Coup  2 :  3 VERT    4 ORANGE  1 BLEU    3 VERT \s
                        Code secret :  3 VERT    4 ORANGE  1 BLEU    3 VERT \s
                        Bravo, vous avez gagné !
                        """);
    }

    @Test
    void mastermindIsLostAfterTwelveTries() throws Exception {
        assertThat(play("td.Mastermind", "0 0 0 0\n".repeat(12) + "3 4 1 3\n"))
                .contains("Coup 12 sur 12")
                .endsWith("Vous avez perdu.\n");
    }

    @Test
    void theTextGameRefusesBadLinesAndIsWon() throws Exception {
        assertThat(play("td.MastermindTexte", "2011\n20114\n2 011\n21003\n20110\n"))
                .endsWith("Essai 1 sur 10 : " + "Il faut 5 chiffres de 0 à 3, sans espace : ".repeat(3)
                        + "    bien placés : 1   mal placés : 3\nEssai 2 sur 10 : Bravo, vous avez gagné !\n");
    }

    @Test
    void theTextGameIsLostAfterTenTries() throws Exception {
        assertThat(play("td.MastermindTexte", "00000\n".repeat(10) + "20110\n"))
                .contains("Essai 10 sur 10")
                .endsWith("Vous avez perdu. Il fallait trouver 20110\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"td.Mastermind", "td.MastermindTexte"})
    void theEndOfInputGivesUpTheGame(String game) throws Exception {
        assertThat(play(game, "")).endsWith("\nPartie abandonnée.\n");
    }

    @Test
    void theSheepWarGoesFromTwelveSheepToOne() throws Exception {
        assertThat(play("td.Moutons", ""))
                .contains("Moutons en vie : 12\n")
                .endsWith("Moutons en vie : 1\nLe dernier mouton a gagné !\n");
    }

    private String play(String game, String typed) throws Exception {
        Program run = Program.run(scratch, typed.getBytes(UTF_8), "td.Seeded", game);
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        assertThat(run.out()).doesNotContain("?");
        return run.out();
    }
}
