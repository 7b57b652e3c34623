package grader.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void redrawsOneLineThenWipesIt() {
        var screen = new StringWriter();
        try (var bar = new ProgressBar(new PrintWriter(screen), 2)) {
            bar.advance();
            bar.advance();
        }

        assertThat(screen.toString().split("\r"))
                .containsExactly(
                        "",
                        "[------------------------------] 0/2",
                        "[###############---------------] 1/2",
                        "[##############################] 2/2",
                        " ".repeat(36));
    }
}
