package first;

public class Sentences {
    public static int countWords(String sentence) {
        return sentence.isBlank() ? 0 : sentence.strip().split(" +").length;
    }

    public static String longestWord(String sentence) {
        String longest = "";
        for (String word : sentence.split(" ")) {
            if (word.length() > longest.length()) {
                longest = word;
            }
        }
        return longest;
    }
}
