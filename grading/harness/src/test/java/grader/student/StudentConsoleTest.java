package grader.student;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StudentConsoleTest {
    @Test
    void accentsAreDroppedOnlyWhereTheyWouldBeQuestionMarks() {
        String text = "À écrire : « 3 × 4 »";

        assertThat(StudentConsole.readable(text, "ANSI_X3.4-1968")).isEqualTo("A ecrire : \"3 x 4\"");
        assertThat(StudentConsole.readable(text, "cp850")).isEqualTo(text);
    }
}
