package grader.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
    private static String marked(Picture picture) {
        return picture.html().replace("<mark>", "«").replace("</mark>", "»").replace('\n', '/');
    }

    /** Each picture is given with its marks, and a slash between its rows. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 «1» 0 «1»/1 1 1 1    | 0 «0» 0 «0»/1 1 1 1
            .«X».«.»/....          | .«.».«X»/....
            0«1»10«0»1/000000      | 0«0»10«1»1/000000
            [1, «10», 3, «4»]      | [1, «9», 3, «-4»]
            one/«two»/three/four   | one/three/four
            Hello«,» world         | Hello world
            'Hello world'          | 'Hello world« »'
            a  b « »c              | a  b c
            The total «is 12 euros and 50 cents» | The total «= NaN, for want of any item at all.»
            8                      | 4
            any even number        | 7
            something              | ''
            """)
    void whatDiffersIsMarkedWhereTheRestIsAlike(String expected, String actual) {
        List<Picture> both = List.of(expected, actual).stream()
                .map(text -> Picture.spelt(text.replaceAll("[«»]", "").replace('/', '\n')))
                .toList();
        Differences.mark(both.getFirst(), both.getLast());
        assertThat(both.stream().map(PictureTest::marked)).containsExactly(expected, actual);
    }

    @Test
    void coloursAreShownAndAWrongOneIsMarked() {
        Picture expected = Picture.coloured("\\e[1;31mab\n\\e[0;48;5;226m \\e[38;2;1;2;3;49mc\\e[m d\\e[2J");
        assertThat(expected.html()).isEqualTo("""
                <span style="color:#f0524f;font-weight:700;">ab</span>
                <span style="background:#ffff00;"> </span><span style="color:#010203;">c</span> d\\e[2J""");
        Picture actual = Picture.coloured("\\e[44m \\e[0m ok\nok");
        Differences.mark(Picture.coloured("\\e[41m \\e[0m ok\nok"), actual);
        assertThat(marked(actual)).isEqualTo("«<span style=\"background:#4f9cff;\"> </span>» ok/ok");
    }

    @Test
    void noTextBecomesMarkupOrBreaksTheComparison() {
        List<String> pieces = List.of("\\e[", "38;", "5;", "2;", "999", "7", "m", "m", "\n", " ", "\"><b>", "😀", ":");
        var random = new Random(3);
        for (int round = 0; round < 2000; round++) {
            Picture[] both = new Picture[2];
            for (int i = 0; i < 2; i++) {
                both[i] = Picture.coloured(random.ints(random.nextInt(14), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()));
            }
            Differences.mark(both[0], both[1]);
            assertThat(both[1].html()
                            .replaceAll(
                                    "</?mark>|</span>|<span style=\"([a-z-]+:(#\\p{XDigit}{6}|700|underline);)*\">",
                                    ""))
                    .doesNotContain("<", ">", "\"");
        }
    }
}
