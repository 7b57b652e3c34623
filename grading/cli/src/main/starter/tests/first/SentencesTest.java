package first;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

// Plain JUnit. A title says what a working program does.
@DisplayName("Sentences")
class SentencesTest {
    // The report shows the first case that fails, so small ones come first. No constant answer passes them all.
    @ParameterizedTest
    @CsvSource({"one, 1", "one two, 2", "a b c d, 4"})
    @DisplayName("counts the words of a sentence")
    void countsWords(String sentence, int words) {
        assertEquals(words, Sentences.countWords(sentence));
    }

    // Edges are a question of their own, so that work which is nearly right earns part of the points.
    @Test
    @DisplayName("counts no word in the spaces")
    void ignoresExtraSpaces() {
        assertEquals(2, Sentences.countWords(" one   two "));
        assertEquals(0, Sentences.countWords(""), "An empty sentence has no word.");
    }

    @Test
    @DisplayName("finds the longest word, wherever it is")
    void findsTheLongestWord() {
        assertEquals("three", Sentences.longestWord("one three two"));
        assertEquals("eleven", Sentences.longestWord("one eleven"));
        assertEquals("one", Sentences.longestWord("one two"), "Of two words of one length, the first wins.");
    }
}
