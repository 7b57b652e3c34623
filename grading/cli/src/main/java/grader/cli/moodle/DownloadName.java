package grader.cli.moodle;

import java.util.regex.Pattern;

/** How Moodle spells a worksheet's names in the folders of "Download all submissions". */
final class DownloadName {
    private static final Pattern DROPPED = Pattern.compile("[\\p{Cntrl}&<>\"`|':\\\\/]");

    private DownloadName() {}

    static String ofPerson(String name) {
        return DROPPED.matcher(name.replace('_', ' ')).replaceAll("");
    }

    /** A group's name is first escaped as HTML, so {@code A & B} becomes {@code A amp; B}. */
    static String ofGroup(String name) {
        return ofPerson(name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
    }
}
