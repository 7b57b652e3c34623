package grader.cli.marks;

import static grader.cli.results.Samples.roster;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.RosterRow;
import grader.cli.results.Samples;
import grader.results.Points;
import grader.text.Language;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetsTest {
    private static final String ADJUST = "student,question,points,change,reason\n";

    @TempDir
    Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("sheet.csv"), text);
    }

    private static List<Adjustment> adjustments(Path file) {
        Part total = Part.totalOf(List.of(Samples.full("Ann")));
        return ((AdjustFile.OfAdjustments) AdjustFile.read(file, total, Language.EN))
                .rows().stream().map(AdjustFile.Row::value).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "submission,student,group\nrepo-1,Élève Un,A\n,Élève Deux,B\n",
                "\uFEFFRendu;Étudiant;Groupe\r\nrepo-1;Élève Un;A\r\n;;\r\n;Élève Deux;B",
                "Lab 1\n\nGROUP\tSTUDENT\tSUBMISSION\tmail\nA\tÉlève Un\trepo-1\tx\nB\tÉlève Deux\n",
                "sep=;\nrendu;etudiant;groupe;;\n repo-1 ;\"Élève\u00a0 Un\"; A ;;\n;E\u0301le\u0300ve Deux;B;;\n",
                "submission,student,group\nrepo-1,Élève Un,A\nsubmission,student,group\nrepo-1,Élève Un,A\n,Élève Deux,B"
            })
    void aRosterReadsTheSameHoweverItWasSaved(String text) throws IOException {
        assertThat(Roster.read(file(text), Language.EN)).isEqualTo(roster("repo-1|Élève Un|A", "|Élève Deux|B"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "ISO-8859-15", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
    void inAnyEncoding(String encoding) throws IOException {
        Path file = Files.writeString(
                folder.resolve("sheet.csv"),
                "rendu;étudiant\nrepo-1;Élève Un\n;Gaël Lefèvre\n;Hélène Muñoz\n",
                Charset.forName(encoding));
        assertThat(Roster.read(file, Language.EN))
                .isEqualTo(roster("repo-1|Élève Un|", "|Gaël Lefèvre|", "|Hélène Muñoz|"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '~', quoteCharacter = '`', textBlock = """
            a,b/1,2                          # needs a header row with the column student
            submission,student/x,            # row 2: the student is missing.
            submission,student/x,Ann/y,Ann   # row 3: "Ann" is already listed
            submission,student/x,Ann/y,"Bob  # row 3: a quotation mark is never closed.
            submission,student/x,Doe, Ann    # row 2: it has more cells than the header
            PK\3\4workbook                   # is a workbook or an archive: save the sheet as CSV.
            """)
    void aBadRosterIsRefusedWithItsCause(String lines, String cause) throws IOException {
        Path file = file(lines.replace('/', '\n'));
        assertThatThrownBy(() -> Roster.read(file, Language.EN))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '~', quoteCharacter = '`', textBlock = """
            12.5,       # SET     # 12.5
            "12,50",    # SET     # 12.5
            0,          # SET     # 0
            -2,         # ADD     # -2
            ,2          # ADD     # 2
            ,'+1.5 pts  # ADD     # 1.5
            ,−3         # ADD     # -3
            ,-10 %      # PERCENT # -10
            """)
    void anAdjustmentIsNewPointsOrAChange(String cells, Adjustment.Kind kind, double value) throws IOException {
        assertThat(adjustments(file(ADJUST + "Ann,sum," + cells + ",why")))
                .containsExactly(new Adjustment("Ann", "sum", kind, Points.of(value), "why"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '~', textBlock = """
            Ann,,,,why       # row 2: give either new points or a change.
            Ann,,1,1,why     # row 2: give either new points or a change.
            Ann,,1,,         # row 2: the reason is missing.
            Ann,,12/0,,why   # row 2: "12/0" is neither points
            Ann,,51,,why     # row 2: The adjustment for "Ann" gives 51 points where the maximum is 50.
            Ann,size,1,,why  # row 2: The adjustment for "Ann" names "size"
            Ann,,1.234,,why  # row 2: "1.234" is neither points
            Ann,,50%,,why    # row 2: "50%" is neither points
            Ann,,1 2,,why    # row 2: "1 2" is neither points
            Ann,,12,5,,why   # row 2: it has more cells than the header
            """)
    void anUnclearAdjustmentIsNeverGuessed(String row, String cause) throws IOException {
        Path file = file(ADJUST + row);
        assertThatThrownBy(() -> adjustments(file))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            note         | 15      | 15 under "note" may be out of 20 or out of 50
            Mark         | -2      | -2 under "Mark" may be out of 20 or out of 50
            note         | 42      | 42
            note         | 0       | 0
            note         | 15/20   | 37.5
            Note /20     | 15      | 37.5
            note sur 20  | 12,5    | 31.25
            Note (/50)   | 15      | 15
            points       | 15      | 15
            points /100  | 80      | 40
            variation/20 | -2      | -5
            note /20     | 21      | gives 52.5 points where the maximum is 50
            """)
    void theScaleOfAMarkIsNeverGuessed(String heading, String cell, String outcome) throws IOException {
        Path file = file("étudiant;" + heading + ";motif\nAnn;" + cell + ";copie");
        if (outcome.contains(" ")) {
            assertThatThrownBy(() -> adjustments(file)).hasMessageContainingAll("row 2", outcome);
        } else {
            assertThat(adjustments(file).getFirst().value()).hasToString(outcome);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-MacRoman", "IBM850"})
    void accentsThatCannotBeReadAreNamedByTheirCause(String encoding) throws IOException {
        for (String name : List.of("Léa", "Chloé", "Éloi", "Inès", "Noël", "Anaïs", "Côme", "François", "Benoît")) {
            Path file = Files.writeString(
                    folder.resolve("sheet.csv"),
                    "student;change;reason\r" + name + ";-1;late",
                    Charset.forName(encoding));
            assertThatThrownBy(() -> Roster.read(file, Language.EN), name)
                    .hasMessageContainingAll("line 2", "CSV UTF-8");
            assertThatThrownBy(() -> adjustments(file), name).hasMessageContaining("the accents of");
        }
    }

    @Test
    void namesOfAnyLanguageAreNotTakenForLostAccents() throws IOException {
        List<String> names =
                List.of("Žofia ŠIMKOVÁ", "Œdipe O’Neil", "Łukasz Śliwa", "李明", "Nguyễn “Tim” Văn", "Ke‘Ala");
        assertThat(Roster.read(file("student\n" + String.join("\n", names)), Language.EN))
                .extracting(RosterRow::student)
                .isEqualTo(names);
    }

    @Test
    void aPlainClassListIsARoster() throws IOException {
        assertThat(Roster.read(file("NOM;Prénom;Groupe\nUN;Élève;A\n"), Language.EN))
                .isEqualTo(roster("|Élève UN|A"));
    }

    @Test
    void aQuestionsPointsNeverBecomeTheTotalByAnUnknownHeading() throws IOException {
        Path file = file("student,method,points,reason\nAnn,sum,5,why");
        assertThatThrownBy(() -> adjustments(file))
                .hasMessageContaining("if the column \"method\" names questions, call it question");
        assertThat(adjustments(file("student,,points,reason\nAnn,,5,appeal")))
                .containsExactly(Samples.set("Ann", "", 5));
    }

    @Test
    void aMissingFileIsNamedInFrench() {
        assertThatThrownBy(() -> Roster.read(Path.of("absent.csv"), Language.FR))
                .hasMessage("Le fichier absent.csv n'existe pas.");
    }
}
