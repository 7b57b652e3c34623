package grader.cli.moodle;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.exercise;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.grade;
import static grader.cli.results.Samples.publish;
import static grader.cli.results.Samples.question;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.Samples;
import grader.results.ExerciseResult;
import grader.results.Points;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worksheets have the columns and spellings of Moodle 4.4's own. */
class ExportTest {
    private static final String HEADER =
            "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n";
    private static final Results RUN =
            results(submission("Élève Un_11", 10, 2.5, 10, 10), flagged("Élève Deux_12"), full("Élève Parti_14"));

    @TempDir
    Path folder;

    private Exported moodle;

    @BeforeEach
    void open() {
        moodle = new Exported(folder);
    }

    @Test
    void sendsOnlyWhatChangesAndSaysWhoIsLeftOutThenWhatToUpload() throws IOException {
        Results run = results(
                        submission("Élève Un_11", 10, 2.5, 10, 10),
                        flagged("Élève Deux_12"),
                        full("Élève Parti_14"),
                        submission("Élève Zéro_15", 0, 0, 0, 0),
                        full("Élève Figé_16"))
                .with(List.of(), List.of(add("Élève Deux", "sum", 3)));
        Samples.Output output = moodle.export(run, """
                Identifier,"Full name",Grade,"Maximum Grade","Grade can be changed","Online text",\
                "Last modified (grade)","Feedback comments"
                "Participant 11","Élève Un",9.00,20.00,Yes,"C:\\""TP""\\","Tuesday, 5 January 2027, 3:45 PM",\
                [Automatic grading: 22.5 / 50]
                "Participant 12","Élève Deux",4.00,20.00,Yes,,-,
                "Participant 13",=1+1,7.00,20.00,Yes,,-,"Oral exam."
                "Participant 15","Élève Zéro",,20.00,Yes,,-,
                "Participant 16","Élève Figé",7.00,20.00,No,,-,
                """);
        assertThat(moodle.grades()).isEqualTo(HEADER + """
                Participant 11,Élève Un,13.00,20.00,"Tuesday, 5 January 2027, 3:45 PM",\
                [Automatic grading: 32.5 / 50 | Shapes 12.5 / 20 | Lists 20 / 30]
                Participant 12,Élève Deux,,20.00,-,"[Automatic grading: flagged, no mark yet | The upload is empty.]"
                Participant 15,Élève Zéro,0.00001,20.00,-,[Automatic grading: 0 / 50 | Shapes 0 / 20 | Lists 0 / 30]
                """);
        assertThat(output.out()).isEqualTo("""
                Grades filled in: 2 of 5 rows.

                No final mark yet, so no grade and no report; the class page says what each one awaits (1):
                  - Élève Deux (12), flagged; Moodle keeps the earlier grade, 4

                Not found in the worksheet; give them Moodle's full name in a --roster (1):
                  - Élève Parti_14, graded

                Rows without a submission, left as they were (1):
                  - =1+1 (13)

                Locked or overridden in Moodle's gradebook, so left as they were (1):
                  - Élève Figé (16)

                Earlier grades replaced (1):
                  - Élève Un (11): from 9 to 13

                Moodle skips a row that changed since you downloaded the worksheet. If you have graded or uploaded
                anything since, download it again and export again.

                In Moodle, in this order:
                  1. "Upload grading worksheet": moodle-grades.csv
                  2. "Upload multiple feedback files in a zip": moodle-feedback.zip
                """);
        assertThat(moodle.files())
                .containsOnlyKeys(
                        "eleve un_11_assignsubmission_file/report.html",
                        "eleve zero_15_assignsubmission_file/report.html")
                .containsValue(Files.readString(folder.resolve("run/reports/Élève Un_11.html")));
    }

    @Test
    void aFrenchWorksheetSavedByASpreadsheetComesBackAsMoodleReadsIt() throws IOException {
        var adjustment = new Adjustment("Élève Un", "", Adjustment.Kind.ADD, Points.of(-1), "<b>[2]\\");
        Results run =
                results(Language.FR, submission("Élève Un_11", 10, 2.5, 10, 10)).with(List.of(), List.of(adjustment));
        moodle.export(run, """
                Feedback par commentaires;Note maximale;IDENTIFIANT;Nom complet;Site;Note;Dernière modification (note)\r
                ;15,00;Participant 11;=UN Élève\\;"a;b";;mardi 2 février 2027, 09:05\r
                """);
        String once = moodle.grades();
        assertThat(once).isEqualTo("""
                Identifiant,Nom complet,Note,Note maximale,Dernière modification (note),Feedback par commentaires
                Participant11,'=UN Élève,9.45,"15,00",2027-02-02 09:05,"[Correction automatique : 31,5 / 50 | \
                Total : de 32,5 à 31,5 (&lt;b&gt;(2)&#92;) | Shapes 12,5 / 20 | Lists 20 / 30]"
                """);
        assertThat(moodle.export(run, once).out()).doesNotContain("replaced", "Your own comment");
        assertThat(moodle.grades()).isEqualTo(once);
    }

    @Test
    void aTeachersCommentIsNeverWrittenBack() throws IOException {
        Samples.Output output = moodle.export(RUN, HEADER + """
                Participant 11,Élève Un,,20.00,-,Good start   see me [Automatic grading: 1 / 50]
                Participant 12,Élève Deux,,20.00,-,Send it again.
                Participant 14,Élève Parti,,20.00,-,
                """);
        assertThat(moodle.read("moodle-comments.csv")).isEqualTo(HEADER + """
                Participant 14,Élève Parti,20.00,20.00,-,[Automatic grading: 50 / 50 | Shapes 20 / 20 | Lists 30 / 30]
                """);
        assertThat(moodle.grades()).isEqualTo("""
                Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
                Participant 11,Élève Un,13.00,20.00,-
                Participant 14,Élève Parti,20.00,20.00,-
                """);
        assertThat(output.out())
                .contains("Élève Un (11): it holds the text of an earlier export")
                .endsWith("""
                  1. "Upload grading worksheet": moodle-comments.csv
                  2. "Upload grading worksheet": moodle-grades.csv
                  3. "Upload multiple feedback files in a zip": moodle-feedback.zip
                """);

        moodle.export(RUN, HEADER + "Participant 11,Élève Un,,20.00,-,");
        assertThat(folder.resolve("moodle-comments.csv")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Email address | ''
            Full name     | Participant 5 (Élève Un)
            """)
    void underBlindMarkingNoPointsShowBeforeTheIdentitiesDo(String column, String cell) throws IOException {
        Samples.Output output = moodle.export(
                results(full("Participant_5")),
                HEADER.replace("Full name", column) + "Participant 5," + cell + ",,20,-,");
        assertThat(moodle.grades()).contains(",20.00,").doesNotContain("Feedback comments", "50");
        assertThat(output.out()).containsSubsequence("1. \"Upload grading", "2. \"Reveal", "3. \"Upload multiple");
    }

    @Test
    void aLabOfAnyTotalIsScaledAndItsCommentIsNotFolded() throws IOException {
        ExerciseResult[] exercises = IntStream.range(0, 13)
                .mapToObj(i -> exercise("exercise" + i, question("q", i % 2, 1)))
                .toArray(ExerciseResult[]::new);
        moodle.export(results(submission("Élève Un_11", exercises)), HEADER + "Participant 11,Élève Un,,100.00,-,");
        assertThat(moodle.grades()).endsWith("Élève Un,46.15,100.00,-,[Automatic grading: 6 / 13]\n");
    }

    @Test
    void aMarkThatAwaitsPointsByHandStaysHere() throws IOException {
        Results run = results(Samples.toMarkByHand("Élève Un_11")).with(List.of(), List.of(add("Élève Un", "", -1)));
        moodle.export(run, HEADER + "Participant 11,Élève Un,,20.00,-,");
        assertThat(moodle.grades().lines().skip(1))
                .singleElement()
                .asString()
                .matches("Participant 11,Élève Un,,20.00,-,\\D+no mark yet\\D+");
        assertThat(moodle.files()).isEmpty();
    }

    @Test
    void aClassOfLockedGradesHasNothingToUpload() throws IOException {
        Samples.Output output = moodle.export(RUN, """
                Identifiant,Nom complet,Note,Note maximale,La note peut être modifiée
                Participant11,Élève Un,7,20,Non
                """);
        assertThat(output.out()).endsWith("There is nothing to upload.\n");
        assertThat(moodle.files()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,b/1,2                                                 | is not a Moodle grading worksheet
            Identifier,Grade,Scale/Participant 11,,x                | has no column Maximum Grade
            Identifier,Grade,Maximum Grade/11,,20                   | row 2: "11" is not an identifier
            Identifier,Grade,Maximum Grade/Participant 11,,0        | row 2: "0" is not a maximum grade
            Identifier,Grade,Maximum Grade/Participant 1,,9/Participant 1,,9 | row 3: Participant 1 is already listed
            Identifier,Grade,Maximum Grade/Participant 99,,20       | No row of
            """)
    void aWrongWorksheetWritesNothing(String lines, String cause) throws IOException {
        Samples.Output output = moodle.export(RUN, lines.replace('/', '\n'));
        assertThat(output.status()).isEqualTo(2);
        assertThat(output.err()).contains(cause);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("run", "worksheet.csv");
    }

    @Test
    void aShardOrAFolderWithoutReportsIsRefused() throws IOException {
        String worksheet = HEADER + "Participant 11,Élève Un,,20,-,";
        assertThat(moodle.export(RUN.inShard(new Results.Shard(1, 2)), worksheet)
                        .err())
                .contains("is only part 1/2");
        publish(RUN, folder.resolve("run"));
        Path alone = Files.copy(folder.resolve("run/results.json"), folder.resolve("alone.json"));
        assertThat(grade("export", "moodle", alone, folder.resolve("worksheet.csv"), "--lang", "en")
                        .err())
                .contains("is missing: export from the whole output folder.");
    }
}
