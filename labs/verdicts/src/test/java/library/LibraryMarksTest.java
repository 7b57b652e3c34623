package library;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.LabFolder;
import grader.lab.Lab;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.score.Scorer;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryMarksTest {
    private static final Path FOLDER = Path.of("..", "library");
    private static final Lab LAB = LabFolder.open(FOLDER, Language.EN);
    private static final Grader GRADER = new Grader(LAB, step -> {
        throw new AssertionError("Exhausted: " + step);
    });

    /** Out of 35, as 5 more are given by hand. Those that hand in no FinesTest lose pass, branches and faults. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            other-right-forms          | 35 | ''
            files-left-open            | 34 | closing
            rules-dodged               | 31 | item polymorphism recursion sortYears
            weak-tests                 | 29 | pass branches faults
            book-redeclares-inherited  | 26 | inheritance pass branches faults
            recursive-helper           | 26 | sortYears pass branches faults
            loop-and-arrays-sort       | 25 | recursion sortYears pass branches faults
            strings-with-double-equals | 25 | inheritance equality pass branches faults
            forgot-abstract-method     | 24 | inheritance fees totalFees pass branches faults
            forgot-super               | 14 | inheritance constructor equality text loans fees totalFees byYearThenTitle countByYear load save closing roundTrip pass branches faults
            """)
    void eachSubmissionLosesWhatItGetsWrong(String submission, int points, String lost) {
        SubmissionResult result = grade("submissions/" + submission);

        assertThat(result.exercises().stream()
                        .flatMap(exercise -> exercise.questions().stream())
                        .filter(question -> !question.failedChecks().isEmpty())
                        .map(QuestionResult::id)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(lost);
        assertThat(result.points()).isEqualTo(Points.of(points));
    }

    @ParameterizedTest
    @CsvSource({"reference, 35", "student-template, 0", "submissions/no-inheritance-no-generics, 0"})
    void theWholeAndNothing(String folder, int points) {
        assertThat(grade(folder).points()).isEqualTo(Points.of(points));
    }

    @Test
    void aHandoutCountsTheHiddenTestsTheFaultsAndThePointsByHandAndHoldsNoneOfThem() {
        assertThat(LAB.index().defects()).isEmpty();
        assertThat(LAB.rubric().maxPoints()).isEqualTo(Points.of(40));
        assertThat(LAB.forStudents(List.of()).entrySet().stream()
                        .map(entry -> entry.getKey() + new String(entry.getValue(), StandardCharsets.ISO_8859_1))
                        .collect(Collectors.joining()))
                .contains("\"unseenPoints\":{\"hundredths\":1200}")
                .doesNotContain("OtherCasesTest", "fault-1", "no-cap", "interfere", "minors");
    }

    @Test
    void theTestsThatAHandoutShowsDrawNoRemark() {
        var files = new ArrayList<>(SourceFile.under(FOLDER.resolve("reference")));
        LAB.visibleTests(List.of()).forEach(test -> files.add(new SourceFile("tests/" + test.path(), test.text())));

        assertThat(GRADER.compile(files, new Settings(1, Language.EN, List.of()))
                        .repairs())
                .isEmpty();
    }

    private static SubmissionResult grade(String folder) {
        var settings = new Settings(Settings.DEFAULT_SEED, Language.EN, List.of());
        var findings = GRADER.grade(SourceFile.under(FOLDER.resolve(folder)), settings, Set.of());
        return Scorer.score(folder, LAB.rubric(), Language.EN, findings, List.of(), List.of());
    }
}
