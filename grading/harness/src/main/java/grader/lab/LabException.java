package grader.lab;

import java.util.List;

/** A lab cannot be used as it is. Each sentence is for its author, and names the file and the line where there is one. */
public final class LabException extends RuntimeException {
    private final List<String> sentences;

    public LabException(List<String> sentences) {
        super(String.join("\n", sentences));
        this.sentences = sentences;
    }

    public LabException(String sentence) {
        this(List.of(sentence));
    }

    public List<String> sentences() {
        return sentences;
    }
}
