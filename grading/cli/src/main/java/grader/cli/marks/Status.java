package grader.cli.marks;

import grader.text.Language;
import grader.text.Messages;

/** Where a student's mark stands. */
public enum Status {
    GRADED,
    ADJUSTED,
    /** There is no mark until the instructor settles it. */
    FLAGGED,
    /** There is no mark until the instructor confirms or drops an adjustment that was made for other work. */
    TO_CONFIRM,
    /** There is no mark until every question that is marked by hand has its points. */
    TO_MARK,
    /** Nothing was handed in, so there is no mark. */
    ABSENT;

    public String label(Language language) {
        return Messages.of(Status.class, language).get("status." + name());
    }
}
