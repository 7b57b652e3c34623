package lab7;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import grader.api.Exercise;
import grader.rules.Rules;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

@Exercise(order = 1)
@DisplayName("Items")
class ItemsTest {
    @Test
    @DisplayName("Item is abstract, and its fields are private and final")
    void item() {
        Rules.type(Item.class).isAbstract().hasOnlyPrivateFields().hasOnlyFinalFields();
    }

    @Test
    @DisplayName("Book and Dvd extend Item, and implement Lendable")
    void hierarchy() {
        Rules.type(Book.class).isA(Item.class).isA(Lendable.class).hasOnlyPrivateFields();
        Rules.type(Dvd.class).isA(Item.class).isA(Lendable.class).hasOnlyPrivateFields();
    }

    @Test
    @DisplayName("Book and Dvd inherit equals")
    void inheritance() {
        Rules.type(Book.class).inherits("equals");
        Rules.type(Dvd.class).inherits("equals");
    }

    @Test
    @DisplayName("an item keeps its title and year, and refuses a blank title")
    void constructor() {
        Book dune = new Book("Dune", 1965, "Herbert");
        assertEquals("Dune", dune.getTitle());
        assertEquals(1965, dune.getYear());
        assertEquals("Herbert", dune.getAuthor());
        assertThrows(IllegalArgumentException.class, () -> new Book("", 1965, "Herbert"));
        assertThrows(IllegalArgumentException.class, () -> new Dvd("  ", 1979));
        assertThrows(IllegalArgumentException.class, () -> new Dvd(null, 1979));
    }

    @Test
    @DisplayName("items of one class are equal by title and year")
    void equality() {
        Book dune = new Book("Dune", 1965, "Herbert");
        // A title that was typed or read from a file is another object than the literal.
        Book again = new Book(new String("Dune"), 1965, "Someone");
        assertEquals(dune, again);
        assertEquals(dune.hashCode(), again.hashCode());
        assertNotEquals(dune, new Book("Dune", 1984, "Herbert"));
        assertNotEquals(dune, new Book("Emma", 1965, "Herbert"));
        assertNotEquals(dune, new Dvd("Dune", 1965));
        assertFalse(dune.equals(null));
    }

    @Test
    @DisplayName("a book adds its author to the text of an item")
    void text() {
        assertEquals("Alien (1979)", new Dvd("Alien", 1979).toString());
        assertEquals("Dune (1965) by Herbert", new Book("Dune", 1965, "Herbert").toString());
        Rules.method(Book.class, "toString").calls("Item.toString");
    }

    @Test
    @DisplayName("a loan is late after 21 days for a book, and 7 for a DVD")
    void loans() {
        Lendable dune = new Book("Dune", 1965, "Herbert");
        Lendable alien = new Dvd("Alien", 1979);
        assertEquals(21, dune.loanDays());
        assertEquals(7, alien.loanDays());
        assertFalse(dune.isLate(21));
        assertTrue(dune.isLate(22));
        assertFalse(alien.isLate(7));
        assertTrue(alien.isLate(8));
    }

    @Test
    @DisplayName("a late day costs 10 cents for a book, and 50 for a DVD, up to 1000")
    void fees() {
        assertEquals(0, new Book("Dune", 1965, "Herbert").lateFee(0));
        assertEquals(1200, new Book("Dune", 1965, "Herbert").lateFee(120));
        assertEquals(950, new Dvd("Alien", 1979).lateFee(19));
        assertEquals(1000, new Dvd("Alien", 1979).lateFee(21));
    }
}
