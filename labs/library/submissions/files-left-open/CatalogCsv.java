package lab7;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Lines are "book;Dune;1965;Herbert" or "dvd;Alien;1979", in UTF-8. */
public class CatalogCsv {
    /** Skips blank lines. A missing file throws IOException. The file must be closed. */
    public static List<Item> load(String fileName) throws IOException {
        List<Item> items = new ArrayList<>();
        BufferedReader in = new BufferedReader(new FileReader(fileName, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (!line.isBlank()) {
                String[] cells = line.split(";");
                int year = Integer.parseInt(cells[2]);
                items.add(cells[0].equals("book") ? new Book(cells[1], year, cells[3]) : new Dvd(cells[1], year));
            }
        }
        return items;
    }

    /** Replaces the file, one line for each item. The file must be closed. */
    public static void save(List<Item> items, String fileName) throws IOException {
        try (PrintWriter out = new PrintWriter(fileName, StandardCharsets.UTF_8)) {
            for (Item item : items) {
                String common = item.getTitle() + ";" + item.getYear();
                out.println(item instanceof Book book ? "book;" + common + ";" + book.getAuthor() : "dvd;" + common);
            }
        }
    }
}
