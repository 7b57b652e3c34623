package checks.shapesbox;

import static org.assertj.core.api.Assertions.assertThat;

import grader.api.Check;
import org.junit.jupiter.api.Test;

class BoxChecks {
    @Check(question = "create", points = 1)
    @Test
    void keepsItsSide(Box student) {
        assertThat(student.volume(student.create(1))).isEqualTo(1);
    }

    @Check(question = "volume", points = 1)
    @Test
    void isACube(Box student) {
        assertThat(student.volume(student.create(2))).isEqualTo(8);
    }

    @Check(question = "doubled", points = 1)
    @Test
    void growsEightTimes(Box student) {
        assertThat(student.volume(student.doubled(student.create(1)))).isEqualTo(8);
    }
}
