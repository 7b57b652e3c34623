package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.LabFolder;
import grader.results.Points;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code grade new} and {@code grade verify}. Each run starts workers, so one lab shows several mistakes. */
class AuthorTest {
    private static final String TO_WRITE = "throw new UnsupportedOperationException(\"To write\");";

    @TempDir
    private Path lab;

    @Test
    void aNewLabIsFitLetsNoMutantThroughAndGradesItsClass() throws IOException {
        assertThat(Grade.ok("new", lab, "--lang=en").out()).contains("grade verify", "grade run class");
        assertThat(Output.paths(lab)).contains(".gitignore", ".gitlab-ci.yml", ".github/workflows/grade.yml");

        assertThat(Grade.ok("verify", "--lab", lab, "--lang=en").out())
                .contains("\"A first lab\": exercises: 3; questions: 6; points: 7.", "The lab is fit to hand out")
                .doesNotContain("Note:", "Error:");
        assertThat(Grade.ok("mutants", "--lab", lab, "--lang=en").out()).contains("0 allowed, 0 to look into");

        Path out = lab.resolve("grade-report");
        Grade.ok("run", lab.resolve("class"), "--lab", lab, "--out", out, "--jobs=1");
        assertThat(Output.byId(out).get("student-a").points()).isEqualTo(Points.of(7));
        assertThat(Output.byId(out).get("student-b").points()).isEqualTo(Points.of(3));
    }

    @Test
    void aNewLabOverwritesNothing() throws IOException {
        Files.writeString(lab.resolve("README.md"), "mine");
        Map<String, String> before = Output.files(lab);

        Grade.run("new", lab, "--lang=en").refused("is not an empty folder");
        Grade.run("verify", "--lab", lab, "--lang=en").refused("is not a lab", "grade new");

        assertThat(Output.files(lab)).isEqualTo(before);
    }

    @Test
    void whatTheSkeletonPassesOrLeavesOutAndWhatNoTestReachesAreOnlyNoted() throws IOException {
        Project.copy(Project.LAB, lab);
        Project.edit(lab.resolve("student-template/shop/Receipt.java"), TO_WRITE, "return \"tea: 250\";");
        Project.edit(lab.resolve("student-template/shop/Till.java"), "int cheapest(", "int helper(");
        Project.edit(
                lab.resolve("reference/shop/Receipt.java"),
                "return item",
                "if (cents == 0) {\nreturn \"free\";\n}\nreturn item");

        Grade grade = Grade.ok("verify", "--lab", lab, "--lang=en");

        assertThat(linesOf(grade, "Note: "))
                .containsExactlyInAnyOrder(
                        "no test reaches these lines of reference/shop/Receipt.java: 6.",
                        "the skeleton leaves students to declare Till.cheapest.",
                        "the skeleton already passes ReceiptTest/printsALine.");
        assertThat(grade.out()).contains("The lab is fit to hand out");
    }

    @Test
    void eachMistakeIsNamedWithItsPlace() throws IOException {
        Project.copy(Project.LAB, lab);
        addATestThatPassesOnTheFirstSeedByLuck();
        Project.edit(lab.resolve("student-template/shop/Receipt.java"), "static String line", "static int line");
        Project.edit(
                lab.resolve("student-template/shop/Till.java"),
                "/** The sum of the prices. */",
                "// int total = 0; for (int price : prices) { total += price; } return total;");

        Grade grade = Grade.run("verify", "--lab", lab, "--lang=en");

        assertThat(grade.status()).isEqualTo(1);
        assertThat(linesOf(grade, "Error: "))
                .satisfiesExactly(
                        seed -> assertThat(seed)
                                .matches("tests/shop/LuckTest.java:\\d: the reference fails tossesACoin on seed \\d.*"),
                        declaration -> assertThat(declaration)
                                .startsWith("student-template/shop/Receipt.java:5: the skeleton declares")
                                .containsSubsequence("int line(", "String line("),
                        comment -> assertThat(comment)
                                .isEqualTo("student-template/shop/Till.java: a comment holds the solution of total."));
        assertThat(grade.out()).endsWith("Errors to mend: 3.\n");
    }

    private void addATestThatPassesOnTheFirstSeedByLuck() throws IOException {
        Path test = Files.writeString(lab.resolve("tests/shop/LuckTest.java"), """
                package shop;
                class LuckTest {
                    @org.junit.jupiter.api.Test
                    @grader.api.Check
                    void tossesACoin(java.util.Random random) {
                        org.junit.jupiter.api.Assertions.assertEquals(0, Till.total(new int[] {random.nextInt(2)}));
                    }
                }""");
        if (!LabFolder.open(lab, Language.EN).index().defects().isEmpty()) {
            Project.edit(test, "assertEquals(0", "assertEquals(1");
        }
    }

    private static List<String> linesOf(Grade grade, String label) {
        return grade.out()
                .lines()
                .filter(line -> line.startsWith(label))
                .map(line -> line.substring(label.length()))
                .toList();
    }
}
