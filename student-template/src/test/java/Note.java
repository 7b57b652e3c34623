import grader.student.Score;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Shows the template's score from an IDE, in this checkout. A handout gets a {@code Note} of its own. */
class Note {
    @TestFactory
    Stream<DynamicNode> score() {
        System.setProperty("grader.lab", "..");
        return new Score().inAnIde();
    }
}
