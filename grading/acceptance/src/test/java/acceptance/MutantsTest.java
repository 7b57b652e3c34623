package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutantsTest {
    private static final String LISTED = "Till.cheapest | changed conditional boundary | if (price < cheapest) {";

    @TempDir
    private Path solution;

    @BeforeEach
    void copyTheReference() throws IOException {
        Project.copy(Project.REFERENCE, solution);
    }

    @Test
    void theListOutlivesAnEditElsewhere() throws IOException {
        Project.edit(solution.resolve("shop/Till.java"), "int cheapest =", "\n\n int[] spare = {};\n int cheapest =");

        assertThat(Grade.ok("mutants", solution, "--lang=fr").out())
                .contains("Receipt.java", "Till.java", "1 permis, 0 à examiner");
    }

    @Test
    void anUnlistedSurvivorIsPrintedAsItsLineAndALineThatNamesNoSurvivorIsStale() throws IOException {
        Project.edit(solution.resolve("shop/Till.java"), "price < cheapest", "cheapest > price");

        Grade grade = Grade.run("mutants", solution, "--exercise", Uploads.EXERCISE, "--lang=en");

        assertThat(grade.status()).isEqualTo(1);
        assertThat(grade.out())
                .containsSubsequence(
                        "lose no point",
                        "\n" + LISTED.replace("price < cheapest", "cheapest > price") + "\n",
                        "name no survivor",
                        LISTED,
                        "0 allowed, 1 to look into")
                .doesNotContain("Receipt");
    }

    @Test
    void aLineNeedsARule() throws IOException {
        Files.writeString(solution.resolve("allowed-mutants.txt"), LISTED);

        Grade.run("mutants", solution, "--lang=en").refused("no [rule] comes before");
    }

    @Test
    void theSolutionMustBeRight() throws IOException {
        Files.writeString(solution.resolve("shop/Till.java"), Uploads.FAULTY);

        Grade.run("mutants", solution, "--lang=en").refused("scores 4 / 5", "earns every point");
        Grade.run("mutants", solution.resolve("absent"), "--lang=en").refused("is not a folder");
    }
}
