package grader.cli.moodle;

import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.grade;
import static grader.cli.results.Samples.publish;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.Samples;
import grader.results.Points;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    private static final String HEADER =
            "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n";
    private static final Results RUN =
            results(submission("Élève Un_11", 10, 2.5, 10, 10), flagged("Élève Deux_12"), full("Élève Parti_14"));

    @TempDir
    Path folder;

    private Samples.Output export(Results results, String worksheet) throws IOException {
        Path file = Files.writeString(folder.resolve("worksheet.csv"), worksheet);
        return grade(
                "export", "moodle", publish(results, folder.resolve("run")), file, "--out", folder, "--lang", "en");
    }

    private String filled() throws IOException {
        return Files.readString(folder.resolve("moodle-grades.csv")).replace("\r\n", "\n");
    }

    @Test
    void fillsGradesAndCommentsAndNamesEverybodyLeftOut() throws IOException {
        Samples.Output output = export(RUN, HEADER + """
                Participant 11,Élève Un,9.00,20.00,-,Good start.
                Participant 12,Élève Deux,,20.00,-,
                Participant 13,=1+1,7.00,20.00,-,Oral exam.
                """);
        assertThat(filled()).isEqualTo('\uFEFF' + HEADER + """
                Participant 11,Élève Un,13.00,20.00,-,Good start. [Automatic grading: 32.5 / 50 | Shapes 12.5 / 20 | Lists 20 / 30]
                Participant 12,Élève Deux,,20.00,-,"[Automatic grading: flagged, no mark yet | The upload is empty.]"
                Participant 13,'=1+1,7.00,20.00,-,Oral exam.
                """);
        assertThat(output.out()).startsWith("""
                Grades filled in: 1 of 3 rows.

                Flagged, so given no grade until you settle it with --adjust (1):
                  - Élève Deux (12)

                Not found in the worksheet; give them Moodle's full name in a --roster (1):
                  - Élève Parti_14, graded

                Rows without a submission, left as they were (1):
                  - =1+1 (13)

                Earlier grades replaced (1):
                  - Élève Un (11): from 9.00 to 13
                """);
        try (var zip = new ZipFile(folder.resolve("moodle-feedback.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly(
                            "eleve un_11_assignsubmission_file/report.html",
                            "eleve deux_12_assignsubmission_file/report.html");
            assertThat(zip.getInputStream(zip.entries().nextElement()).readAllBytes())
                    .isEqualTo(Files.readAllBytes(folder.resolve("run/reports/Élève Un_11.html")));
        }
    }

    @Test
    void aFrenchWorksheetSavedByASpreadsheetComesBackAsMoodleReadsIt() throws IOException {
        Results run = results(Language.FR, submission("Élève Un_11", 10, 2.5, 10, 10))
                .with(List.of(), List.of(new Adjustment("Élève Un", "", Adjustment.Kind.ADD, Points.of(-1), "<b>[2]")));
        export(
                run,
                "Note maximale;Identifiant;Nom complet;Site;Note;Feedback par commentaires\r\n"
                        + "15,00;Participant11;UN Élève;\"a;b\"\r\n");
        String once = filled();
        assertThat(once).isEqualTo("""
                \uFEFFNote maximale,Identifiant,Nom complet,Site,Note,Feedback par commentaires
                "15,00",Participant11,UN Élève,a;b,9.45,"[Correction automatique : 31,5 / 50 | Shapes 12,5 / 20 | \
                Lists 20 / 30 | Total : de 32,5 à 31,5 (&lt;b&gt;(2))]"
                """);
        assertThat(export(run, once).out()).doesNotContain("replaced");
        assertThat(filled()).isEqualTo(once);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            a,b/1,2                                                 # is not a Moodle grading worksheet
            Identifier,Grade,Scale/Participant 11,,x                # has no column Maximum Grade
            Identifier,Grade,Maximum Grade/11,,20                   # row 2: "11" is not an identifier
            Identifier,Grade,Maximum Grade/Participant 11,,0        # row 2: "0" is not a maximum grade
            Identifier,Grade,Maximum Grade/Participant 1,,9/Participant 1,,9 # row 3: Participant 1 is already listed
            Identifier,Grade,Maximum Grade/Participant 99,,20       # No row of
            """)
    void aWrongWorksheetWritesNothing(String lines, String cause) throws IOException {
        Samples.Output output = export(RUN, lines.replace('/', '\n'));
        assertThat(output.status()).isEqualTo(2);
        assertThat(output.err()).contains(cause);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("run", "worksheet.csv");
    }

    @Test
    void aShardOrAFolderWithoutReportsIsRefused() throws IOException {
        String worksheet = HEADER + "Participant 11,Élève Un,,20,-,";
        assertThat(export(RUN.inShard(new Results.Shard(1, 2)), worksheet).err())
                .contains("is only part 1/2");
        publish(RUN, folder.resolve("run"));
        Path alone = Files.copy(folder.resolve("run/results.json"), folder.resolve("alone.json"));
        assertThat(grade("export", "moodle", alone, folder.resolve("worksheet.csv"), "--lang", "en")
                        .err())
                .contains("is missing: export from the whole output folder.");
    }
}
