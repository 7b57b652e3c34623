package td;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LifeFileTest {
    private static final String BLINKER = "3 4\n0 1 0 0\n0 1 0 0\n0 1 0 0\n1\n0\n";
    private static final String CLEAR = "\033[H\033[2J\n";

    @TempDir
    Path scratch;

    static Stream<byte[]> blinkerAsPeopleSaveIt() {
        String windows = "\uFEFF" + BLINKER.replace("\n", "\r\n");
        return Stream.of(
                BLINKER.getBytes(UTF_8),
                windows.getBytes(UTF_8),
                windows.getBytes(UTF_16LE),
                BLINKER.replace(" ", " \t").replace("\n", " \n\n").strip().getBytes(UTF_8));
    }

    @ParameterizedTest(name = "file {index}")
    @MethodSource("blinkerAsPeopleSaveIt")
    void showsEveryGeneration(byte[] file) throws Exception {
        String first = CLEAR + "Génération 0\n . # . .\n . # . .\n . # . .\n";
        String second = CLEAR + "Génération 1\n . . . .\n # # # .\n . . . .\n";

        assertThat(Program.run(scratch, file, "td.JeuDeLaVie")).isEqualTo(new Program(0, first + second, ""));
    }

    @Test
    void theGliderOfTheHandoutEndsWhereItStarted() throws Exception {
        byte[] file = Files.readAllBytes(Path.of("..", "student-template", "planeur.txt"));

        String[] screens = Program.run(scratch, file, "td.JeuDeLaVie").out().split("\033.*\nGénération \\d+\n");

        assertThat(screens).hasSize(1 + 41);
        assertThat(screens[41]).isEqualTo(screens[1]).isNotEqualTo(screens[5]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /               | il manque la taille (lignes colonnes)
            Planeur/1 1     | pour la taille (lignes colonnes), il faut 2 valeur(s), et la ligne lue en a 1
            0 3             | pour la taille (lignes colonnes), la valeur 1 doit être un entier de 1 à 500
            3 99999999999   | pour la taille (lignes colonnes), la valeur 2 doit être un entier de 1 à 500
            2 2/0 1         | il manque la ligne 2 de la grille
            2 2/0 1/0 1 1   | pour la ligne 2 de la grille, il faut 2 valeur(s), et la ligne lue en a 3
            1 2/0 2         | pour la ligne 1 de la grille, la valeur 2 doit être un entier de 0 à 1
            1 2/O 1         | pour la ligne 1 de la grille, la valeur 1 doit être un entier de 0 à 1
            1 2/0 1/1 0/1/0 | pour le nombre de tours, après la grille, il faut 1 valeur(s), et la ligne lue en a 2
            1 1/0/-1/0      | pour le nombre de tours, après la grille, la valeur 1 doit être un entier de 0 à 1000000
            1 1/0/1         | il manque le type de grille (0 : fermée, 1 : torique)
            1 1/0/1/2       | pour le type de grille (0 : fermée, 1 : torique), la valeur 1 doit être un entier de 0 à 1
            1 3/0 0 0/1/1   | une grille torique a au moins 3 lignes et 3 colonnes
            """)
    void namesTheCauseOfAMalformedFile(String lines, String cause) throws Exception {
        Program run = Program.run(scratch, lines.replace('/', '\n').getBytes(UTF_8), "td.JeuDeLaVie");

        assertThat(run).isEqualTo(new Program(1, "", "Fichier incorrect : " + cause + ".\n"));
    }
}
