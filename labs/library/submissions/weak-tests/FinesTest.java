package lab7;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class FinesTest {
    @Test
    void adult() {
        assertEquals(200, Fines.fine(10, 30));
        assertEquals(500, Fines.fine(99, 30));
    }

    @Test
    void grace() {
        assertEquals(40, Fines.fine(2, 30));
    }

    @Test
    void onlyRuns() {
        Fines.fine(1, 10);
        Fines.fine(10, 10);
        assertTrue(true);
    }
}
