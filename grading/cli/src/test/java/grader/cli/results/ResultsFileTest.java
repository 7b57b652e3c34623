package grader.cli.results;

import static grader.cli.results.Samples.add;
import static grader.cli.results.Samples.awkwardName;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.publish;
import static grader.cli.results.Samples.results;
import static grader.cli.results.Samples.submission;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.gson.JsonParser;
import grader.cli.marks.ClassMarks;
import grader.cli.options.UserError;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsFileTest {
    @TempDir
    Path folder;

    private static String json(Results results) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ResultsFile.write(results, bytes);
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private Results read(String json) throws IOException {
        return ResultsFile.read(Files.writeString(folder.resolve("results.json"), json), Language.EN);
    }

    private static String stored() throws IOException {
        try (InputStream file = ResultsFileTest.class.getResourceAsStream("schema-1.json")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** The sample is never edited: it stands for the files that instructors keep. */
    @Test
    void theStoredSampleOpensWhole() throws IOException {
        Results results = read(stored());
        assertThat(JsonParser.parseString(json(results))).isEqualTo(JsonParser.parseString(stored()));
        assertThat(results.seedValue()).isEqualTo(9007199254740993L);
        assertThat(ClassMarks.of(results, Language.EN).students())
                .extracting(student -> student.name()
                        + ' '
                        + student.mark().map(Points::toString).orElse("-"))
                .containsExactly("Student A 8.55", "Student B 7.5", "Student C -", "Student D -");
        Path out = publish(results, folder.resolve("out"));
        assertThat(out.resolve("reports/pair-1.html"))
                .content(StandardCharsets.UTF_8)
                .contains("Count all four sides.");
    }

    @Test
    void storedNamesOfOutcomesAreNeverDropped() {
        assertThat(Stream.of(Outcome.values()).map(Outcome::name)).contains("""
                        WRONG_ANSWER NOT_WRITTEN MISSING_FILE WRONG_DECLARATION DOES_NOT_COMPILE COMPILER_WARNING \
                        EXCEPTION OUT_OF_STEPS ENDLESS_RECURSION TOO_MUCH_OUTPUT OUT_OF_INPUT TOO_MUCH_MEMORY \
                        EXHAUSTED EXITED REFUSED_CALL NOT_GRADED""".split(" "));
    }

    @Test
    void anyResultsComeBackAsTheyWent() throws IOException {
        var random = new Random(3);
        for (int round = 0; round < 30; round++) {
            String name = awkwardName(random);
            Results results = results(Language.FR, Samples.random(name, random), flagged(name + '2'))
                    .with(List.of(new RosterRow(name, name, "")), List.of(add(name, "", -random.nextInt(999) / 100.0)))
                    .inShard(random.nextBoolean() ? null : new Results.Shard(1, 2));
            assertThat(read(json(results))).isEqualTo(results);
            assertThat(ResultsFile.readMarks(folder, Language.EN).submissions())
                    .extracting(SubmissionResult::points, SubmissionResult::flags)
                    .isEqualTo(results.submissions().stream()
                            .map(one -> tuple(one.points(), one.flags()))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', commentCharacter = '~', textBlock = """
            "schema": 1    # "schema": 2      # was written by a newer version of the grader (schema 2;
            "schema": 1    # "other": 1       # (no schema)
            "schema": 1    # schema;1         # (malformed JSON at line
            "seed": "42"   # "seed": "x"      # is damaged
            "lang": "en"   # "lang": "xx"     # (unknown language xx)
            "points":45    # "points":46      # (points of b)
            "id":"b"       # "id":"a"         # (repeated submission a)
            "flags":       # "other":         # (no valid flags at
            WRONG_ANSWER   # UNHEARD_OF       # (no valid outcome at
            """)
    void aDamagedFileIsRefusedWithItsCause(String text, String damage, String cause) throws IOException {
        String json = json(results(full("a"), submission("b", 10, 10, 15, 10))).replace(text, damage);
        assertThatThrownBy(() -> read(json)).isInstanceOf(UserError.class).hasMessageContaining(cause);
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        String json = json(results(submission("b", 10, 10, 15, 10))).strip();
        for (int length = 0; length < json.length(); length += 7) {
            String start = json.substring(0, length);
            assertThatThrownBy(() -> read(start)).isInstanceOf(UserError.class);
        }
    }
}
