package first;

import java.util.Arrays;
import java.util.StringTokenizer;

public class Sentences {
    public static int countWords(String sentence) {
        return new StringTokenizer(sentence).countTokens();
    }

    public static String longestWord(String sentence) {
        return Arrays.stream(sentence.split(" ")).reduce("", (best, word) -> word.length() > best.length() ? word : best);
    }
}
