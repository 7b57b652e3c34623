package grader.compile;

/** What a repaired source throws. */
public final class Repair {
    /** In place of a body that does not compile. */
    public static final Class<? extends Error> BROKEN_BODY = ClassFormatError.class;

    /** As the body of a declaration that the student's file lacks. */
    public static final Class<? extends Error> ABSENT_BODY = NoSuchMethodError.class;

    private Repair() {}
}
