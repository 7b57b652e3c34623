package first;

public class Sentences {
    public static int countWords(String sentence) {
        return sentence.split(" ").length;
    }

    public static String longestWord(String sentence) {
        throw new UnsupportedOperationException("To write");
    }
}
