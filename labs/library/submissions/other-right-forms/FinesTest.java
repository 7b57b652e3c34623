import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import lab7.Fines;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinesTest {
    @ParameterizedTest
    @CsvSource({"2, 30, 0", "3, 18, 60", "26, 30, 500", "26, 17, 250"})
    void fines(int days, int age, int cents) {
        assertThat(Fines.fine(days, age)).isEqualTo(cents);
    }

    @ParameterizedTest
    @CsvSource({"-1, 30", "3, -1"})
    void negatives(int days, int age) {
        try {
            Fines.fine(days, age);
            fail("no exception");
        } catch (IllegalArgumentException expected) {
            // as the Javadoc says
        }
    }
}
