package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.publish.Publisher;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The pages of a real run, in a real browser. */
class PagesTest {
    private static final int PHONE = 360;
    private static final String MARKUP = "<img src=x onerror=alert(1)></script>";
    private static final String NAMES = "#map tbody th";

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Path run;
    private static Path index;

    @BeforeAll
    static void gradeAClass() throws IOException {
        browser = Browser.start();
        Path students = folder.resolve("class");
        Project.copy(Project.REFERENCE, students.resolve("right"));
        Project.copy(Project.EXAMPLES.resolve("student-04"), students.resolve("faulty #1 é%"));
        Project.copy(Project.TEMPLATE.resolve("src"), students.resolve("untouched"));
        Files.createDirectories(students.resolve("empty"));
        Path roster = Files.writeString(folder.resolve("roster.csv"), """
                submission,student,group
                right,Élève A,G1
                faulty #1 é%%,Student B,G1
                untouched,%s,G2
                empty,Student D,G2
                ,Student E,G2
                """.formatted(MARKUP));
        run = folder.resolve("run");
        index = run.resolve("index.html");
        Grade.ok("run", students, "--out", run, "--seed", 1, "--lang", "en", "--roster", roster, "--jobs", 1);
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private static void openTheFaultyReport(int width) {
        browser.open(index, width);
        browser.link("Student B").click();
    }

    @Test
    void aReportLeadsFromAQuestionToItsFailureAndOnToTheLine() {
        openTheFaultyReport(1100);
        assertThat(browser.texts("h1")).containsExactly("faulty #1 é%");
        assertThat(browser.texts(".source li")).isEmpty();

        browser.link("voisinsToriques").click();
        assertThat(browser.find(":target").getText()).contains("ArrayIndexOutOfBoundsException", "-Dseed=1");
        String line = browser.texts(":target .check > pre").get(0);
        browser.find(":target a").click();
        assertThat(browser.texts("li:target")).containsExactly(line);
        browser.assertSound();
    }

    @Test
    void aReportFitsAPhoneWithEverythingUnfolded() {
        openTheFaultyReport(PHONE);
        browser.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)");
        assertThat(browser.texts(".source li")).hasSizeGreaterThan(50);
        browser.assertSound();
    }

    @Test
    void onPaperAReportUnfoldsItsFailuresButNotItsSource() {
        openTheFaultyReport(700);
        assertThat(browser.texts("details .message")).isEmpty();
        browser.previewPrint();
        assertThat(browser.texts("details .message")).isNotEmpty();
        assertThat(browser.texts(".source li")).isEmpty();
        browser.assertSound();
    }

    @Test
    void theClassPageStartsWithWhatNeedsAttentionAndNamesStayText() {
        browser.open(index, PHONE);
        assertThat(browser.texts("main h2")).startsWith("⚑ Flagged, without a mark yet (1)", "⚑ Nothing handed in (1)");
        assertThat(browser.texts(NAMES)).contains(MARKUP + " G2");
        assertThat(browser.texts("#map .unmarked")).containsExactly("flagged", "nothing handed in");
        assertThat(browser.texts("img")).isEmpty();
        browser.find(".mistakes summary").click();
        assertThat(browser.texts(".mistakes a")).containsExactly("Student B");
        browser.assertSound();
    }

    @Test
    void aHeadingSortsAndStudentsWithoutAMarkStayLast() {
        browser.open(index);
        browser.find("th.mark").click();
        assertThat(browser.texts(NAMES + " a")).containsExactly(MARKUP, "Student B", "Élève A", "Student D");
        browser.find("th.mark button").sendKeys(Keys.ENTER);
        assertThat(browser.texts(NAMES + " a")).containsExactly("Élève A", "Student B", MARKUP, "Student D");
        browser.find("th[data-label=decode]").click();
        assertThat(browser.texts(NAMES + " a")).startsWith(MARKUP, "Student B");
    }

    @Test
    void theSearchIgnoresAccentsAndSurvivesAVisitToAReport() {
        browser.open(index);
        browser.find("#search").sendKeys("ELEVE");
        assertThat(browser.texts(NAMES)).containsExactly("Élève A G1");
        browser.link("Élève A").click();
        assertThat(browser.texts(".score b")).containsExactly("100");
        browser.back();
        assertThat(browser.texts(NAMES)).containsExactly("Élève A G1");
    }

    @Test
    void aGroupFiltersTheStudentsAndTheFigures() {
        browser.open(index);
        assertThat(browser.texts(".figures dd")).contains("3 / 5", "0 – 100");
        assertThat(browser.texts("#groups tbody th")).containsExactly("G1", "G2");
        browser.find("#group option:nth-child(3)").click();
        assertThat(browser.texts(NAMES)).hasSize(3).allMatch(name -> name.endsWith(" G2"));
        assertThat(browser.texts(".figures dd")).hasSize(4).contains("1 / 3", "0 – 0");
        assertThat(browser.texts(".mistakes")).isEmpty();
    }

    @Test
    void ofThreeThousandStudentsOnlyAScreenfulIsDrawnAndAllAreFound() {
        Results small = ResultsFile.read(run, Language.EN);
        List<SubmissionResult> many = IntStream.range(0, 3000)
                .mapToObj(i -> {
                    SubmissionResult model = small.submissions().get(i == 2999 ? 2 : 1);
                    return new SubmissionResult(
                            "s%04d".formatted(i),
                            model.points(),
                            model.maxPoints(),
                            model.exercises(),
                            List.of(),
                            List.of(),
                            List.of());
                })
                .toList();
        try (OutputFolder out = OutputFolder.open(folder.resolve("large"), Language.EN)) {
            Publisher.publish(Results.of(1, Language.EN, "v", small.exercises(), many), out);
        }
        browser.open(folder.resolve("large/index.html"));
        assertThat(browser.texts("#count")).containsExactly("200 / 3000");
        browser.find("#more").click();
        assertThat(browser.texts(NAMES)).hasSize(400);
        browser.find("th.mark").click();
        browser.find("th.mark").click();
        assertThat(browser.texts(NAMES)).hasSize(200).startsWith("s2999");
        browser.find("#search").sendKeys("2998");
        assertThat(browser.texts(NAMES)).containsExactly("s2998");
        browser.assertSound();
    }

    @Test
    void theComparisonShowsWhoMovedAndDrawsTheMeans() throws IOException {
        Path later = Project.copy(run, folder.resolve("later"));
        Path adjustments = Files.writeString(
                folder.resolve("adjustments.csv"), "student,question,points,reason\nuntouched,vie,21,Appeal\n");
        Grade.ok("run", folder.resolve("class"), "--out", later, "--adjust", adjustments, "--jobs", 1);
        Path page = folder.resolve("comparison.html");
        Grade.ok("compare", run, later, "--out", page, "--lang", "en");

        browser.open(page, PHONE);
        assertThat(browser.texts("#up tbody tr > *")).containsExactly(MARKUP, "0", "21", "+21", "vie +21");
        assertThat(browser.texts("#exercises .up")).containsExactly("+7", "+7");
        assertThat(browser.find(".sum i.after").getRect().getWidth())
                .isGreaterThan(browser.find(".sum i.before").getRect().getWidth());
        browser.assertSound();
    }
}
