package grader.machine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamenessTest {
    static Stream<Sample> unsteady() {
        return Sample.in("unsteady");
    }

    /** The other JVM. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), allPrinted());
    }

    @ParameterizedTest
    @MethodSource("unsteady")
    void dependsOnTheSeedAlone(Sample sample) {
        List<String> printed = Graded.of(sample).passed().printed();
        List<String> withOtherSeed =
                Graded.of(sample.files(), "script", 2, Language.EN).printed();

        assertThat(printed.get(1)).isEqualTo(printed.get(0));
        if (sample.expectation().equals("by seed")) {
            List<String> lines = printed.get(0).lines().toList();
            assertThat(withOtherSeed.get(0).lines()).hasSameSizeAs(lines).doesNotContainAnyElementsOf(lines);
        } else {
            assertThat(withOtherSeed).isEqualTo(printed);
        }
    }

    @Test
    void isTheSameInAnotherJvmOnAnotherKindOfHost(@TempDir Path folder) throws Exception {
        Path printed = folder.resolve("printed");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dline.separator=\r\n",
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-Duser.timezone=Asia/Tokyo",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SamenessTest.class.getName(),
                        printed.toString())
                .redirectErrorStream(true)
                .start();
        String here = allPrinted();
        String log = new String(other.getInputStream().readAllBytes(), UTF_8);

        assertThat(other.waitFor()).as(log).isZero();
        assertThat(Files.readString(printed)).isEqualTo(here);
    }

    private static String allPrinted() {
        return unsteady()
                .map(sample -> Graded.of(sample).passed().printed().get(0))
                .collect(joining());
    }
}
