package grader.cli.intake;

import java.util.Locale;

/** What intake has to say about some files of a submission. */
enum Remark {
    NESTED_ZIP(Weight.REPAIR),
    WRAPPER_FOLDER(Weight.REPAIR),
    ENTRY_NAMES(Weight.REPAIR),
    IGNORED_FILES(Weight.REPAIR),
    ENCODING(Weight.REPAIR),
    LINE_ENDS(Weight.REPAIR),
    CORRUPT_UPLOAD(Weight.UNREAD),
    ENCRYPTED_UPLOAD(Weight.UNREAD),
    UNREADABLE_FILE(Weight.UNREAD),
    OTHER_ARCHIVE(Weight.UNREAD),
    NOT_JAVA(Weight.UNREAD),
    LINK(Weight.UNREAD),
    SAME_ID(Weight.FLAG),
    SEVERAL_STUDENTS(Weight.FLAG),
    NO_JAVA_FILE(Weight.FLAG);

    enum Weight {
        REPAIR,
        UNREAD,
        FLAG
    }

    final Weight weight;

    Remark(Weight weight) {
        this.weight = weight;
    }

    /** The id of its note, stored in results. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
