package acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.ESCAPE;
import static org.openqa.selenium.Keys.TAB;

import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.results.Work;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Location;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.text.Fingerprint;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** Assistants mark a class from the keyboard. The lab has 1 automatic point of 2, then names (5) and design (3). */
@Timeout(300)
class MarkingPageTest {
    private static final String FIRST = "Prénom Premier_11";
    private static final String CODE = """
            /** Written by Prenom PREMIER. </script><img src=x onerror=alert(1)> */
            class Shelf {
                int x = 42;
                String s = "{{text}}";
            }
            """;

    @TempDir
    private Path temp;

    private final Map<String, String> uploads =
            new TreeMap<>(Map.of(FIRST, CODE, "Second Student_12", "class Shelf {\n    int y;\n}\n"));
    private Browser browser;
    private Path out;

    @BeforeEach
    void openThePage() throws IOException {
        browser = Browser.of(Engine.CHROMIUM);
        out = temp.resolve("out");
        store(Results.of(1, Language.EN, "v1", List.of("ShelfTest", "by-hand"), List.of()));
        browser.open(out.resolve("index.html"));
        browser.evaluate("localStorage.clear()");
        browser.find("a[href='marking.html']").click();
        browser.press("Marker A", ENTER);
    }

    @AfterEach
    void nothingWentWrong() {
        if (browser != null) {
            browser.assertSound();
        }
    }

    @Test
    void fromTheKeyboardToTheStudentsReport() throws Exception {
        assertThat(browser.texts(".token-keyword")).containsExactly("class", "int");
        assertThat(browser.texts("#automatic").getFirst()).contains("1 / 2", "Expected 7");

        browser.press("jjj", "rA name should say what it holds", TAB, "-1,5", ENTER, "jcWhy <b>this</b>?", ENTER);
        assertThat(browser.texts("#questions b")).containsExactly("3.5 / 5", "– / 3");
        browser.press("njj1", "n", "g9", ENTER);
        assertThat(browser.texts("#name")).as("9 is too many").containsExactly("Prénom Premier");
        browser.press(ESCAPE, "g2", ENTER, "a");
        assertThat(browser.texts("#progress")).containsExactly("2 of 2 marked");
        Grade.ok("run", "--out", out, "--adjust", save("marks-marker-a.jsonl"));

        assertThat(out.resolve("gradebook.csv"))
                .content()
                .contains(FIRST + ",graded,6.5,", "Second Student_12,graded,7.5,");
        browser.open(out.resolve("reports/" + FIRST + ".html"));
        assertThat(browser.texts(".source li"))
                .anySatisfy(line -> assertThat(line).contains("int x = 42;", "A name should say what it holds (-1.5)"))
                .anySatisfy(line -> assertThat(line).contains("{{text}}", "Why <b>this</b>?"));
    }

    @Test
    void closingTheTabHalfWayThroughACommentLosesNothing() {
        browser.press("m", "g4", ENTER, "jjcHalf a sent");

        browser.closeTheTab();
        browser.open(out.resolve("marking.html"));

        assertThat(browser.texts("#questions b")).containsExactly("4 / 5", "– / 3");
        assertThat(browser.texts(".comment .words")).containsExactly("Half a sent");
        assertThat(browser.texts("#unsaved")).containsExactly("2");
        browser.press("jjx");
        assertThat(browser.texts(".comment")).isEmpty();
        browser.press("z");
        assertThat(browser.texts(".comment .words")).containsExactly("Half a sent");
    }

    @Test
    void changingARemarkChangesEveryUseAndNamesCanBeHidden() {
        browser.press("rNo comments", ENTER, "n1", "l", TAB, ENTER, TAB, "-2", ENTER);
        assertThat(browser.texts("#list b")).containsExactly("3", "3");

        browser.press("ph");
        assertThat(browser.find("body").getText())
                .contains("Written by", "class Shelf")
                .doesNotContainIgnoringCase("premier", "Prenom", "Second");
        browser.open(out.resolve("marking.html"), Browser.PHONE);
    }

    @Test
    void aSecondMarkerSeesTheFirstAndAResubmissionIsPointedOut() throws Exception {
        browser.press("jjcA fine name", ENTER, "jcA magic number", ENTER, "g4", ENTER);
        Path first = save("marks-marker-a.jsonl");
        Grade.ok("run", "--out", out, "--adjust", first);
        browser.evaluate("localStorage.clear()");
        browser.open(out.resolve("marking.html"));
        browser.press("Marker B", ENTER, "g2", ESCAPE);
        assertThat(browser.texts("#notes li")).containsExactly("Marker A gave 4: the two files will conflict.");
        Grade.run("run", "--out", out, "--adjust", save("marks-marker-b.jsonl"))
                .refused("4 from Marker A (marks-marker-a.jsonl", "2 from Marker B");

        uploads.put(FIRST, "\n" + CODE.replace("42", "SIZE"));
        store(Output.results(out));
        browser.open(out.resolve("marking.html"));

        assertThat(browser.texts("#notes li"))
                .containsExactly("Marker A gave 4 to earlier work: give the points again.");
        assertThat(browser.texts(".changed")).containsExactly("The code has changed. It was: int x = 42;");
        assertThat(browser.find("[data-row='3']")
                        .findElement(By.className("comment"))
                        .getText())
                .contains("A fine name");
        assertThat(out.resolve("reports/" + FIRST + ".html")).content().contains("A magic number", "earlier version");
    }

    @Test
    void aSavedFileCarriesTheWorkToAnotherBrowser() throws Exception {
        browser.press("rToo terse", ENTER);
        Path saved = save("marks-marker-a.jsonl");
        browser.evaluate("localStorage.clear()");
        browser.open(out.resolve("marking.html"));
        browser.press("Somebody", ENTER);

        browser.find("#opened").sendKeys(saved.toString());

        while (browser.texts(".comment").isEmpty()) {
            Thread.sleep(20);
        }
        assertThat(browser.texts("#marker, #list b, #remarks span")).containsExactly("Marker A", "4", "", "Too terse");
    }

    private Path save(String name) throws InterruptedException {
        browser.downloadTo(temp);
        browser.press("s");
        while (temp.resolve(name).toFile().length() == 0) {
            Thread.sleep(20);
        }
        return temp.resolve(name);
    }

    /** Leaves the folder as a run on the uploads would, then has the command write its pages. */
    private void store(Results header) throws IOException {
        var results = new ArrayList<SubmissionResult>();
        var work = new TreeMap<String, String>();
        var files = new Uploads().with("gradebook.csv", "").with(".grade/lock", "");
        uploads.forEach((id, code) -> {
            results.add(result(id, code));
            work.put(id, Work.of(results.getLast()));
            files.with("sources/" + id + "/Shelf.java", code);
        });
        try (var stream = Files.newOutputStream(files.asFolder(out).resolve("results.json"))) {
            ResultsFile.write(header.withSubmissions(results).withWork(work), stream);
        }
        Grade.ok("run", "--out", out, "--roster", Files.writeString(temp.resolve("roster.csv"), "student\n"));
    }

    private static SubmissionResult result(String id, String code) {
        Points one = Points.of(1);
        Failure failure = Failure.of(Outcome.WRONG_ANSWER, "Expected 7.").at(new Location("Shelf.java", 2));
        var size = new QuestionResult(
                "size",
                one,
                Points.of(2),
                List.of(new FailedCheck("size", "counts", one, failure)),
                List.of(),
                null,
                null);
        List<QuestionResult> byHand = List.of(
                new QuestionResult("names", Points.ZERO, Points.of(5), List.of(), List.of(), "Names", true),
                new QuestionResult("design", Points.ZERO, Points.of(3), List.of(), List.of(), "Design", true));
        return new SubmissionResult(
                id,
                one,
                Points.of(10),
                List.of(
                        new ExerciseResult("ShelfTest", "Shelf", one, Points.of(2), List.of(size), List.of()),
                        new ExerciseResult("by-hand", "By hand", Points.ZERO, Points.of(8), byHand, List.of())),
                List.of(),
                List.of(),
                List.of(new GradedSource("Shelf.java", Fingerprint.of(code), 1, List.of())));
    }
}
