package checks.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import java.util.ArrayList;
import lab.Pen;
import org.junit.jupiter.api.Test;

class SketchChecks {
    @Check(question = "draw", points = 1)
    @Test
    void writesInRed(Sketch student) {
        var written = new ArrayList<String>();
        Pen pen = (ink, text) -> written.add(ink + " " + text);
        student.draw(pen);
        assertThat(written).containsExactly("RED [cm]");
    }
}
