package lab7;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import grader.api.Exercise;
import grader.rules.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@Exercise(order = 2)
@DisplayName("Shelf")
class ShelfTest {
    @Test
    @DisplayName("Shelf is generic, and its fields are private")
    void structure() {
        Rules.type(Shelf.class).isGeneric().hasOnlyPrivateFields();
    }

    @Test
    @DisplayName("ShelfFullException is a checked exception")
    void checked() {
        Rules.type(ShelfFullException.class).isA(Exception.class).isNotA(RuntimeException.class);
    }

    @Test
    @DisplayName("a shelf keeps its items in order")
    void order() throws Exception {
        Shelf<String> shelf = holding("Emma", "Dune");
        assertEquals(2, shelf.size());
        assertEquals("Emma", shelf.get(0));
        assertEquals("Dune", shelf.get(1));
    }

    @Test
    @DisplayName("a full shelf refuses an item, and is left unchanged")
    void full() throws Exception {
        Shelf<String> shelf = holding("Emma", "Dune", "Ubik");
        ShelfFullException full = assertThrows(ShelfFullException.class, () -> shelf.add("Alien"));
        assertEquals("Shelf is full: 3", full.getMessage());
        assertEquals(3, full.getCapacity());
        assertEquals(3, shelf.size());
    }

    @Test
    @DisplayName("filter lists the items that pass a test")
    void filter() throws Exception {
        Shelf<String> shelf = holding("Emma", "Alien", "Dune");
        assertEquals(List.of("Emma", "Dune"), shelf.filter(title -> title.length() == 4));
        assertEquals(3, shelf.size());
    }

    @Test
    @DisplayName("max finds the greatest item, if there is one")
    void max() throws Exception {
        assertEquals(Optional.of("Ubik"), holding("Emma", "Ubik", "Dune").max(Comparator.<String>naturalOrder()));
        assertEquals(Optional.of("Dune"), holding("Emma", "Ubik", "Dune").max(Comparator.<String>reverseOrder()));
        assertEquals(Optional.empty(), holding().max(Comparator.<String>naturalOrder()));
    }

    /** A shelf of three places. */
    private static Shelf<String> holding(String... titles) throws Exception {
        Shelf<String> shelf = new Shelf<>(3);
        for (String title : titles) {
            shelf.add(title);
        }
        return shelf;
    }
}
