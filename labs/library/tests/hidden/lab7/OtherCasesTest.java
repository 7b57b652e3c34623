package lab7;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@DisplayName("Other cases")
class OtherCasesTest {
    @Test
    @DisplayName("totalFees serves a new kind of item")
    void newKindOfItem() {
        Item magazine = new Item("Nature", 1869) {
            @Override
            public int lateFee(int daysLate) {
                return 7 * daysLate;
            }
        };
        assertEquals(21 + 150, Catalog.totalFees(List.of(magazine, new Dvd("Alien", 1979)), 3));
    }

    @Test
    @DisplayName("what is saved is loaded again")
    void roundTrip(@TempDir Path folder) throws Exception {
        String file = folder.resolve("catalog.csv").toString();
        List<Item> items = List.of(new Dvd("東京物語", 1953), new Book("Œuvres, tome 2", 1857, "Sand"));
        CatalogCsv.save(items, file);
        assertEquals(items.toString(), CatalogCsv.load(file).toString());
        CatalogCsv.save(List.of(), file);
        assertEquals(List.of(), CatalogCsv.load(file));
    }
}
