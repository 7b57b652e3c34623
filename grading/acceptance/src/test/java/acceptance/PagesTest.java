package acceptance;

import static acceptance.Browser.PHONE;
import static acceptance.SampleClass.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.store.OutputFolder;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** The student's page, the class page and the comparison, in real browsers. */
class PagesTest {
    private static final String NAMES = "#map tbody th";
    private static final String UNFOLD = "document.querySelectorAll('details').forEach(one => one.open = true)";

    @TempDir
    static Path folder;

    private static Path run;
    private static Path index;
    private static Path large;

    @BeforeAll
    static void publishAClass() throws IOException {
        run = SampleClass.publish(SampleClass.results(Language.EN, 40), folder.resolve("run"));
        large = SampleClass.publish(SampleClass.results(Language.EN, 205), folder.resolve("large"));
        index = run.resolve("index.html");
    }

    private static Browser open(Engine engine, Path page, int width) {
        Browser browser = Browser.of(engine);
        browser.open(page, width);
        return browser;
    }

    private static Browser openReport(Engine engine, String submission, int width) {
        return open(engine, run.resolve(OutputFolder.report(submission)), width);
    }

    @ParameterizedTest
    @EnumSource
    void aReportStartsWithTheNextThingToDo(Engine engine) {
        Browser browser = openReport(engine, "untouched", PHONE);
        assertThat(browser.find(".next h2").getText()).startsWith("Board.undo");
        assertThat(browser.isInSight(browser.find(".next a"))).isTrue();

        browser = openReport(engine, "copy", PHONE);
        assertThat(browser.isInSight(browser.find(".message"))).isTrue();
        assertThat(browser.texts("#fix-1 mark")).containsExactly("1", "0");
        assertThat(browser.texts("#fix-1 .suspect pre")).containsExactly("cells = new int[size][size - 1];");
        assertThat(browser.texts("#fix-1 .printed pre")).containsExactly("size is 15\n" + MARKUP);
        assertThat(browser.texts("#fix-2 .actual pre")).containsExactly("red pegs");
        assertThat(browser.find("#fix-2 .expected mark span").getCssValue("background-color"))
                .contains("255, 255, 0");
    }

    @ParameterizedTest
    @EnumSource
    void aQuestionLeadsToItsFailureAndOnToTheLineThatThrew(Engine engine) {
        Browser browser = openReport(engine, "copy", 1100);
        assertThat(browser.texts("#fix-6, .source li")).isEmpty();
        browser.find("a[href='#fix-6']").click();
        assertThat(browser.texts(":target pre")).containsExactly("8", "(nothing)");
        browser.find("#fix-3 a").click();
        assertThat(browser.texts("li.stopped:target"))
                .singleElement()
                .asString()
                .startsWith(SampleClass.THROWING_LINE);
        assertThat(browser.texts(".missed")).isEmpty();
        browser.assertSound();
    }

    @ParameterizedTest
    @EnumSource
    void onAPhoneNothingScrollsSidewaysAndAGridKeepsItsRows(Engine engine) {
        Browser browser = openReport(engine, "copy", PHONE);
        browser.evaluate(UNFOLD);
        assertThat(
                        browser.evaluate(
                                "[...document.querySelectorAll('pre, li')].filter(one => one.scrollWidth > one.clientWidth).length"))
                .isEqualTo(0L);
        assertThat(browser.evaluate("""
                (() => {
                  const rows = document.createRange();
                  rows.selectNodeContents(document.querySelector('#fix-1 .actual pre'));
                  return new Set([...rows.getClientRects()].map(box => Math.round(box.bottom))).size;
                })()""")).isEqualTo(4L);
        browser.assertSound();
    }

    @Test
    void onPaperAReportUnfoldsItsFailuresButNotItsSource() {
        Browser browser = openReport(Engine.CHROMIUM, "copy", 700);
        browser.previewPrint();
        assertThat(browser.texts("#fix-6 .message")).isNotEmpty();
        assertThat(browser.texts(".source li")).isEmpty();
        browser.assertSound();
    }

    @Test
    void anAdjustedPartnersCardsAddUpToTheirMark() {
        Browser browser = open(Engine.CHROMIUM, index, 1100);
        browser.find("#search").sendKeys("yilmaz");
        browser.find("#map a").click();
        assertThat(browser.texts(".score b")).containsExactly("31.5");
        assertThat(browser.texts(".exercise .spread b")).containsExactly("0.5/2", "1/2", "33/36", "-3");
        assertThat(browser.texts(".exercise li > :last-child")).startsWith("0.5/1", "0/1", "0/1", "0/1", "+1");
    }

    @ParameterizedTest
    @EnumSource
    void theClassPageStartsWithWhatNeedsAttentionAndAllOfItFollowsTheGroup(Engine engine) {
        Browser browser = open(engine, index, PHONE);
        assertThat(browser.texts("main h2"))
                .startsWith("⚑ Flagged, without a mark yet (1)", "⚑ Nothing handed in (1)", "Identical work");
        assertThat(browser.texts("#groups tbody th")).containsExactly("G1", "G2", "G10");

        browser.find("#group option:nth-child(2)").click();
        assertThat(browser.texts(".notice li"))
                .singleElement()
                .asString()
                .contains("Student Lecœur & Student Yılmaz", "Łukasz Student");
        assertThat(browser.texts(".mistakes b")).singleElement().asString().startsWith("3 × ");
        assertThat(browser.texts(".adjusted tbody th")).containsExactly("Student Yılmaz");

        browser.find("#group option:nth-child(3)").click();
        assertThat(browser.texts(NAMES)).hasSize(3).contains(MARKUP + " G2");
        assertThat(browser.texts("#map .unmarked")).containsExactly("nothing handed in", "flagged");
        assertThat(browser.texts(".figures dd")).hasSize(4).contains("1 / 3", "38 – 38");
        assertThat(browser.texts(".mistakes, .identical, .adjusted, img")).isEmpty();
        browser.assertSound();
    }

    @ParameterizedTest
    @EnumSource
    void theSearchFindsANameHoweverItIsTyped(Engine engine) {
        Browser browser = open(engine, index, 1366);
        Map.of(
                        "YILMAZ",
                        "Yılmaz",
                        "Yılmaz",
                        "Yılmaz",
                        "lecoeur",
                        "Lecœur",
                        "student lukasz",
                        "Łukasz",
                        "d'eleve",
                        "D’Élève")
                .forEach((typed, name) -> {
                    browser.find("#search").clear();
                    browser.find("#search").sendKeys(typed);
                    assertThat(browser.texts(NAMES)).singleElement().asString().contains(name);
                });
    }

    @ParameterizedTest
    @EnumSource
    void aHeadingSortsAndStudentsWithoutAMarkStayLast(Engine engine) {
        Browser browser = open(engine, index, 1366);
        browser.find("th.mark button").click();
        assertThat(browser.texts(NAMES + " a")).startsWith("Student Yılmaz", "Łukasz Student");
        browser.press(Keys.ENTER);
        assertThat(browser.texts(NAMES)).endsWith("Student Yılmaz G1", "Student Absent G2", "Student D’Élève G2");
    }

    @ParameterizedTest
    @EnumSource
    void theWayBackFromAReportKeepsTheGroupTheSearchTheSortAndThePlace(Engine engine) {
        Browser browser = open(engine, large.resolve("index.html"), 1366);
        browser.find("#group option:last-child").click();
        browser.find("#search").sendKeys("s");
        browser.find("th.name button").click();
        assertThat(browser.texts("#count")).containsExactly("200 / 205");
        browser.find("#more").click();
        assertThat(browser.focused().getText()).isEqualTo("Other 104");
        browser.focused().click();
        assertThat(browser.texts("h1")).containsExactly("s104");
        browser.back();
        assertThat(browser.texts(NAMES)).hasSize(205).startsWith("Other 304 G10");
        assertThat(browser.find("#search").getDomProperty("value")).isEqualTo("s");
        assertThat(browser.texts(".figures dd")).contains("205 / 205");
        assertThat(browser.isInSight(browser.focused())).isTrue();
        assertThat(browser.focused().getText()).isEqualTo("Other 104");
        browser.assertSound();
    }

    @ParameterizedTest
    @EnumSource
    void onAPhoneHeadingsAreWholeAndTheFocusStaysInSight(Engine engine) {
        Browser browser = open(engine, index, PHONE);
        assertThat(
                        browser.evaluate(
                                "[...document.querySelectorAll('#map thead th')].filter(one => one.scrollWidth > one.clientWidth).length"))
                .isEqualTo(0L);
        browser.link("Other 138").sendKeys(Keys.TAB);
        for (int step = 0; step < 8; step++) {
            browser.tabBackwards(9);
            assertThat(browser.isInSight(browser.focused()))
                    .as(browser.focused().getText())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aComparisonShowsWhoMovedOnEachQuestion(Engine engine) throws IOException {
        Path resit = SampleClass.publish(SampleClass.resit(Language.EN), folder.resolve("resit-" + engine));
        Path page = folder.resolve("comparison.html");
        Grade.ok("compare", run, resit, "--out", page, "--lang", "en");

        Browser browser = open(engine, page, PHONE);
        assertThat(browser.texts(".big")).containsExactly("35.5 / 40", "40 / 40 +4.5");
        assertThat(browser.texts("#up tbody th")).containsExactly("Łukasz Student", MARKUP);
        browser.find(".movers summary").click();
        assertThat(browser.texts(".movers p"))
                .singleElement()
                .asString()
                .contains("Łukasz Student (+1)", MARKUP + " (+1)");
        assertThat(
                        browser.evaluate(
                                "[...document.querySelectorAll('.scroll')].filter(one => one.scrollWidth > one.clientWidth).length"))
                .isEqualTo(0L);
        browser.assertSound();
    }
}
