package checks.shapes;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import org.junit.jupiter.api.Test;

class ShapesChecks {
    @Check(question = "Kind", points = 1)
    @Test
    void namesTheKind(Shapes student) {
        assertThat(student.describe(new int[] {2, 2})).contains("SQUARE");
    }

    @Check(question = "area", points = 1)
    @Test
    void multiplies(Shapes student) {
        assertThat(student.area(2, 3)).isEqualTo(6);
    }

    @Check(question = "isSquare", points = 1)
    @Test
    void comparesSides(Shapes student) {
        assertThat(student.isSquare(2, 3)).isFalse();
    }

    @Check(question = "describe", points = 1)
    @Test
    void givesTheArea(Shapes student) {
        assertThat(student.describe(new int[] {2, 3})).contains("6");
    }

    @Check(question = "main", points = 1)
    @Test
    void ends(Shapes student) {
        student.main(new String[0]);
    }
}
