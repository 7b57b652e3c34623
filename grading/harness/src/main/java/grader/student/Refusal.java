package grader.student;

import grader.text.Visible;

/** Why nothing can be graded, in a sentence for the student. */
final class Refusal extends RuntimeException {
    Refusal(String sentence) {
        super(Visible.line(sentence), null, false, false);
    }

    String sentence() {
        return String.valueOf(getMessage());
    }
}
