package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import grader.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutantsTest {
    private static final String EXERCISE = "--exercise=mastermind-graphique";
    private static final String LISTED = "MastermindGraphique.jouer | removed call to Fenetre::afficheCombinaison | "
            + "fenetre.afficheCombinaison(secret, NBESSAIS);";
    private static final Path REFERENCE = Path.of("..", "..", "reference");

    @TempDir
    Path solution;

    @BeforeEach
    void copyTheReference() throws IOException {
        for (SourceFile file : SourceFile.under(REFERENCE)) {
            Files.writeString(solution.resolve(file.name()), file.text());
        }
        Files.copy(REFERENCE.resolve("allowed-mutants.txt"), solution.resolve("allowed-mutants.txt"));
    }

    @Test
    void everyMutantOfTheReferenceIsKilledOrAllowed() {
        assertThat(Grade.ok("mutants", REFERENCE, "--lang=en").out())
                .containsPattern("\\d{3} killed, \\d+ allowed, 0 to look into");
    }

    @Test
    void theListOutlivesAnEditElsewhere() throws IOException {
        edit("MastermindGraphique.java", "int[] secret =", "\n\n int[] spare = {};\n int[] secret =");
        assertThat(Grade.ok("mutants", solution, EXERCISE, "--lang=fr").out()).contains("3 permis, 0 à examiner");
    }

    @Test
    void anUnlistedSurvivorIsPrintedAsItsLine() throws IOException {
        edit("allowed-mutants.txt", LISTED, "");
        Grade grade = Grade.run("mutants", solution, EXERCISE, "--lang=en");
        assertThat(grade.status()).isEqualTo(1);
        assertThat(grade.out()).contains("lose no point", "\n" + LISTED + "\n", "1 to look into");
    }

    @Test
    void aLineThatNamesNoSurvivorIsStale() throws IOException {
        edit("MastermindGraphique.java", "fenetre.afficheCombinaison(secret, NBESSAIS);", "");
        Grade grade = Grade.run("mutants", solution, EXERCISE, "--lang=en");
        assertThat(grade.status()).isEqualTo(1);
        assertThat(grade.out()).contains("name no survivor", LISTED, "0 to look into");
    }

    @Test
    void aLineNeedsARule() throws IOException {
        Files.writeString(solution.resolve("allowed-mutants.txt"), LISTED);
        expectRefusal("no [rule] comes before", solution);
    }

    @Test
    void theSolutionMustBeRight() throws IOException {
        edit("MastermindGraphique.java", "return gagne;", "return true;");
        expectRefusal("earns every point", solution);
        expectRefusal("is not a folder", solution.resolve("absent"));
    }

    private static void expectRefusal(String words, Path folder) {
        Grade grade = Grade.run("mutants", folder, EXERCISE, "--lang=en");
        assertThat(grade.status()).isEqualTo(2);
        assertThat(grade.err()).contains(words).hasLineCount(1);
    }

    private void edit(String name, String old, String replacement) throws IOException {
        String text = Files.readString(solution.resolve(name));
        assertThat(text).contains(old);
        Files.writeString(solution.resolve(name), text.replace(old, replacement));
    }
}
