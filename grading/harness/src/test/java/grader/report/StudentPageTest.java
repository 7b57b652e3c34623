package grader.report;

import static grader.report.Samples.context;
import static grader.report.Samples.exercise;
import static grader.report.Samples.failed;
import static grader.report.Samples.passed;
import static grader.report.Samples.submission;
import static grader.report.Samples.unwritten;
import static grader.report.Samples.wrong;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Location;
import grader.results.Note;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudentPageTest {
    private static final SourceFile SOURCE =
            new SourceFile("<i>.java", "class Shapes {\n\treturn a <b> c\n\n</ol><script>\n}\n");
    private static final Location LINE = new Location(SOURCE.path(), 2);

    private static String page(Language language, List<SourceFile> sources) {
        Failure failure = wrong().on("<u>").comparing("8", "4").at(LINE).hinting(new Note("id", "Count {{id}} again."));
        SubmissionResult result = Samples.with(
                submission(exercise(
                        List.of(new CompilerMessage(true, LINE, "';' expected", "return a <b> c")),
                        failed("perimeter", failure),
                        failed("main", wrong().through("perimeter")),
                        passed("area", "perimeter"),
                        unwritten("volume"))),
                List.of(),
                List.of(),
                new GradedSource(SOURCE.path(), SOURCE.sha256(), 3, List.of(4)));
        return StudentPage.render(result, sources, context(language));
    }

    @Test
    void showsTheScoreEachFailureAndWhatAnAppealNeeds() {
        assertThat(page(Language.EN, List.of(SOURCE)))
                .containsSubsequence(
                        "<b>2</b> / 8 <span>5 / 20</span>",
                        "was graded with a correct version standing in for your perimeter.",
                        "<a href=\"#fix-1\">perimeter</a>",
                        "<a href=\"#line-0-2\">&lt;i&gt;.java, line 2</a>",
                        "Count {{id}} again.",
                        "mvn test -Dexercise=shapes -Dseed=42",
                        "Fix perimeter first: this check fails through it.",
                        "Still to write",
                        "';' expected",
                        "lines reached: 2 of 3",
                        "<code>42</code>",
                        "<code>v1</code>",
                        SOURCE.sha256());
    }

    @Test
    void theSourceIsTextWithItsMissedLinesMarked() {
        assertThat(page(Language.EN, List.of(SOURCE)))
                .contains("<li id=line-0-2>    return a &lt;b&gt; c<li><li class=missed>&lt;/ol&gt;&lt;script&gt;<li>}")
                .doesNotContain("<script", "<u>", "<i>.java");
    }

    @Test
    void withoutTheSourceNothingLinksToIt() {
        assertThat(page(Language.FR, List.of()))
                .contains("<html lang=\"fr\">", "&lt;i&gt;.java, ligne 2", "À corriger, dans cet ordre")
                .doesNotContain("#line-");
    }

    @Test
    void aFlagStandsUntilTheInstructorGivesAMark() {
        SubmissionResult result = Samples.with(
                submission(exercise(passed("area"))), List.of(), List.of(new Note("two", "Two candidates.")));
        assertThat(StudentPage.render(result, List.of(), context(Language.EN)))
                .contains("Provisional: this is not your mark yet.", "Two candidates.")
                .doesNotContain("Well done");
        assertThat(StudentPage.render(result, List.of(), context(Language.EN), Points.of(1.5)))
                .contains("<b>1.5</b>", "Automatic mark: 2 / 2", "Flagged, then settled by the instructor")
                .doesNotContain("Provisional");
    }
}
