package lab.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import acceptance.Grade;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MutantsTest {
    @Test
    void everyMutantOfTheReferenceIsKilledOrAllowed() {
        assertThat(Grade.ok("mutants", "--lang=en").out())
                .containsPattern("\\d{3} killed, \\d+ allowed, 0 to look into");
    }
}
