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
    NOT_PLAIN_TEXT(Weight.UNREAD),
    NO_SOURCE(Weight.UNREAD),
    LINK(Weight.UNREAD),
    SHORTCUT(Weight.UNREAD),
    CLOUD_PLACEHOLDER(Weight.UNREAD),
    OTHER_BRANCH(Weight.UNREAD),
    SAME_ID(Weight.FLAG),
    SEVERAL_STUDENTS(Weight.FLAG),
    NO_JAVA_FILE(Weight.FLAG);

    enum Weight {
        /** Put right, at no cost. */
        REPAIR,
        /** Might hold work: a flag, unless the rest earns full marks. */
        UNREAD,
        /** Needs the instructor, whatever the mark. */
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
