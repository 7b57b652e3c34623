package grader.cli.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TailoringTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void keepsOrDropsEachSection(String lineEnd) {
        String text = "a\n  <!-- checks -->\n  ${b}\n  <!-- /checks -->\nc\n<!-- checks -->\nd\n<!-- /checks -->\n"
                .replace("\n", lineEnd);

        assertThat(Tailoring.sections(text, true).lines()).containsExactly("a", "  ${b}", "c", "d");
        assertThat(Tailoring.sections(text, false).lines()).containsExactly("a", "c");
    }

    @Test
    void dropsTheRowOfAClassAndNotThoseOfLongerNames() {
        String readme = "Start with lab.Game.\n| `java lab.Game` |\n| `java lab.GameTwo` |\n| `java lab.Gameé` |\n";

        assertThat(Tailoring.withoutRows(readme, List.of("lab.Game")))
                .isEqualTo("Start with lab.Game.\n| `java lab.GameTwo` |\n| `java lab.Gameé` |\n");
    }
}
