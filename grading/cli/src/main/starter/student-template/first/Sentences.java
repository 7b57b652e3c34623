package first;

/** Sentences are made of words, with one space or more between them. They may be empty. */
public class Sentences {
    /** The number of words. */
    public static int countWords(String sentence) {
        throw new UnsupportedOperationException("To write");
    }

    /** The longest word, or the first of the longest; "" if there is no word. */
    public static String longestWord(String sentence) {
        throw new UnsupportedOperationException("To write");
    }
}
