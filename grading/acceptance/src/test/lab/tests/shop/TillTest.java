package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TillTest {
    @Test
    void addsUpPrices() {
        assertEquals(0, Till.total(new int[0]));
        assertEquals(9, Till.total(new int[] {2, 3, 4}));
    }

    @ParameterizedTest
    @CsvSource({"5, 5, 0", "10, 3, 7"})
    void givesChange(int paid, int due, int change) {
        assertEquals(change, Till.change(paid, due));
    }

    @Test
    void refusesTooLittle() {
        assertThrows(IllegalArgumentException.class, () -> Till.change(4, 5));
    }

    @Test
    void findsTheCheapest() {
        assertEquals(2, Till.cheapest(new int[] {5, 2, 8}));
        assertEquals(7, Till.cheapest(new int[] {7}));
    }
}
