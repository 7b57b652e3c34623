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
import grader.results.Outcome;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.Map;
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
                        "<a href=\"#line-0-2\">&lt;i&gt;.java, line 2</a>",
                        "Count {{id}} again.",
                        "mvn test -Dquestion=shapes/perimeter -Dseed=42",
                        "Fix perimeter first: this check fails through it.",
                        "Still to write",
                        "<a href=\"#fix-1\">perimeter</a>",
                        "was graded with a correct version standing in for your perimeter.",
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
    void theLineThatThrewIsMarkedAsSuchAndCommentsStandAtTheirLines() {
        var source = new SourceFile("A.java", "skipped\n}\nran\nthrew\nafter\n");
        SubmissionResult result = Samples.with(
                submission(exercise(
                        failed("area", Failure.of(Outcome.EXCEPTION, "Boom.").at(new Location("A.java", 4))))),
                List.of(),
                List.of(),
                new GradedSource("A.java", source.sha256(), 4, List.of(1, 3, 4, 5)));
        ReportContext context = context(Language.EN)
                .withComments(List.of(
                        new LineComment("A.java", 2, "<b>", true), new LineComment("A.java", 9, "Gone.", true)));
        assertThat(StudentPage.render(result, List.of(source), context))
                .contains(
                        "<li class=missed>skipped<li class=comment id=line-0-2>}<p class=comment>&lt;b&gt; (Written about",
                        "<li>ran<li class=stopped id=line-0-4>threw<p class=stopped>The exception was thrown here.</p><li class=missed>after",
                        "lines reached: 2 of 4",
                        "A.java, line 9<p>Gone.");
    }

    @Test
    void aQuestionGivenByHandWaitsForItsPoints() {
        SubmissionResult result = submission(exercise(passed("area"), Samples.byHand("style", 0)));
        assertThat(StudentPage.render(result, List.of(), context(Language.EN))).contains("?/2", "Provisional");
        ReportContext marked = context(Language.EN).withMarking(List.of(), List.of("shapes/style"), false);
        assertThat(StudentPage.render(result, List.of(), marked))
                .contains("(given by the instructor)</i></span><span>0/2")
                .doesNotContain("Provisional");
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
        assertThat(StudentPage.render(
                        result, List.of(), context(Language.EN), new AdjustedMark(Points.of(1.5), Map.of())))
                .contains("<b>1.5</b>", "Automatic mark: 2 / 2", "Flagged, then settled by the instructor")
                .doesNotContain("Provisional");
    }
}
