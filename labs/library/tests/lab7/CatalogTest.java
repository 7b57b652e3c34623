package lab7;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import grader.api.Exercise;
import grader.rules.Family;
import grader.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Exercise(order = 3)
@DisplayName("Catalog")
class CatalogTest {
    @Test
    @DisplayName("totalFees adds up the fees of mixed items")
    void totalFees() {
        assertEquals(0, Catalog.totalFees(List.of(), 30));
        assertEquals(1600, Catalog.totalFees(items(), 30));
    }

    @Test
    @DisplayName("totalFees has no instanceof")
    void polymorphism() {
        Rules.method(Catalog.class, "totalFees").hasNoInstanceof().calls("Item.lateFee");
    }

    @Test
    @DisplayName("byYearThenTitle puts the oldest first")
    void byYearThenTitle() {
        List<Item> sorted = new ArrayList<>(items());
        sorted.sort(Catalog.byYearThenTitle());
        assertEquals(
                List.of("Dune", "Alien", "Kindred"),
                sorted.stream().map(Item::getTitle).toList());
    }

    @Test
    @DisplayName("countByYear counts the items of each year")
    void countByYear() {
        assertEquals(Map.of(1965, 1, 1979, 2), Catalog.countByYear(items()));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "9, 9", "10, 1", "1965, 21", "2147483647, 46"})
    @DisplayName("digitSum adds up the digits")
    void digitSum(int n, int sum) {
        assertEquals(sum, Catalog.digitSum(n));
    }

    @Test
    @DisplayName("digitSum is recursive, with no loop")
    void recursion() {
        Rules.method(Catalog.class, "digitSum").hasNoLoop().isRecursive(() -> Catalog.digitSum(1965));
    }

    @Test
    @DisplayName("sortYears sorts in place, with no library sort")
    void sortYears() {
        Rules.method(Catalog.class, "sortYears").neverCalls(Family.SORTS).neverCalls(Family.STREAMS);
        int[] years = {1979, 2001, 1965, 1979, 1862};
        Catalog.sortYears(years);
        assertArrayEquals(new int[] {1862, 1965, 1979, 1979, 2001}, years);
        Catalog.sortYears(new int[0]);
    }

    private static List<Item> items() {
        return List.of(new Book("Kindred", 1979, "Butler"), new Dvd("Alien", 1979), new Book("Dune", 1965, "Herbert"));
    }
}
