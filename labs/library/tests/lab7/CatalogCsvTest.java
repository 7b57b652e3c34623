package lab7;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import grader.api.Exercise;
import grader.kit.OpenFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Exercise(order = 4)
@DisplayName("CatalogCsv")
class CatalogCsvTest {
    @TempDir
    Path folder;

    @Test
    @DisplayName("load reads books and DVDs in UTF-8, and skips blank lines")
    void load() throws IOException {
        assertEquals(
                List.of("Dune (1965) by Herbert", "Amélie (2001)", "Les Misérables (1862) by Hugo"),
                CatalogCsv.load("catalog.csv").stream().map(Object::toString).toList());
    }

    @Test
    @DisplayName("load throws IOException for a missing file")
    void missing() {
        assertThrows(
                IOException.class,
                () -> CatalogCsv.load(folder.resolve("missing.csv").toString()));
    }

    @Test
    @DisplayName("save replaces the file, with a line for each item")
    void save() throws IOException {
        Path file = Files.writeString(folder.resolve("saved.csv"), "dvd;Old;1950\n");
        CatalogCsv.save(List.of(new Book("Dune", 1965, "Herbert"), new Dvd("Amélie", 2001)), file.toString());
        assertEquals(List.of("book;Dune;1965;Herbert", "dvd;Amélie;2001"), Files.readAllLines(file));
    }

    @Test
    @DisplayName("load and save close their files")
    void closing() throws IOException {
        List<Item> items = CatalogCsv.load("catalog.csv");
        assertEquals(3, items.size());
        assertEquals(List.of(), OpenFiles.names(), "load must close its file");
        CatalogCsv.save(items, folder.resolve("saved.csv").toString());
        assertEquals(List.of(), OpenFiles.names(), "save must close its file");
    }
}
