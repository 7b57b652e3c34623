package grader.cli.publish;

import static grader.cli.results.Samples.awkwardName;
import static grader.cli.results.Samples.flagged;
import static grader.cli.results.Samples.full;
import static grader.cli.results.Samples.publish;
import static grader.cli.results.Samples.results;
import static org.assertj.core.api.Assertions.assertThat;

import grader.cli.marks.ClassMarks;
import grader.cli.marks.Student;
import grader.cli.results.Results;
import grader.cli.results.Samples;
import grader.results.SubmissionResult;
import grader.text.Language;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesStayTextTest {
    @TempDir
    Path folder;

    @Test
    void formulasTagsAndPaths() throws IOException {
        Path out = publish(results(full("=1+1"), flagged("<b>"), full("../x"), full("a|*b*")), folder.resolve("out"));
        assertThat(Files.readString(out.resolve("gradebook.csv"))).contains("\r\n'=1+1,,'=1+1,graded,50");
        assertThat(Files.readString(out.resolve("summary.md"))).contains("- <b>\\<b\\></b>", "| a\\|\\*b\\* | 50 |");
        assertThat(Files.readString(out.resolve("junit.xml"))).contains("classname=\"&lt;b&gt;\"");
        assertThat(Files.readString(out.resolve("index.html"))).contains(">&lt;b&gt;</a>", "\"\\u003cb\\u003e\"");
        assertThat(folder.toFile().list()).containsExactly("out");
        assertThat(out.resolve("reports").toFile().list()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anyNameInAnyFile(int seed) throws Exception {
        var random = new Random(seed);
        List<String> names =
                Stream.generate(() -> awkwardName(random)).distinct().limit(60).toList();
        Results results = results(names.stream()
                .map(name -> random.nextInt(4) == 0 ? flagged(name) : Samples.random(name, random))
                .toArray(SubmissionResult[]::new));
        Path out = publish(results, folder);

        List<CSVRecord> rows = CSVParser.parse(Files.readString(out.resolve("gradebook.csv")), CSVFormat.EXCEL)
                .getRecords();
        assertThat(rows)
                .hasSize(61)
                .allSatisfy(row ->
                        assertThat(row.toList()).hasSize(14).noneMatch(cell -> cell.matches("(?s)\\s*[-=+@].+")));

        var xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(out.resolve("junit.xml").toFile());
        assertThat(xml.getElementsByTagName("testsuite").getLength()).isEqualTo(60);

        assertThat(Files.readString(out.resolve("index.html")).split("</script>"))
                .hasSize(3);
        for (Student student : ClassMarks.of(results, Language.EN).students()) {
            assertThat(out.resolve(URI.create(Link.to(student).href()).getPath()))
                    .isRegularFile();
        }
        assertThat(ClassTable.render(results).lines())
                .noneMatch(line -> line.strip().startsWith("::") || line.contains("##[") || line.contains("\u001b"));
    }
}
