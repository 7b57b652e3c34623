package grader.lab;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The kinds of files in a lab's archive. Each is a folder there, with a twin for what is hidden. */
public enum Section {
    TEST_CLASSES,
    /** Those that call students directly, and may have to be compiled again. */
    TEST_SOURCES,
    GIVEN_CLASSES,
    GIVEN_SOURCES,
    /** The reference's classes, without their code and without what nobody links to. */
    DECLARATIONS,
    SKELETON,
    RESOURCES,
    /** The test classes that students write, with the right and the faulty versions of what these test. */
    SUITES,
    /** The {@code messages.properties} of each package. */
    WORDS;

    static final String ROOT = "lab/";

    /** Its files among the entries of an archive, by their paths inside it. */
    public Map<String, byte[]> in(SortedMap<String, byte[]> entries, boolean hidden) {
        String folder = folder(hidden);
        var files = new TreeMap<String, byte[]>();
        entries.subMap(folder, folder + Character.MAX_VALUE)
                .forEach((name, bytes) -> files.put(name.substring(folder.length()), bytes));
        return files;
    }

    public String folder(boolean hidden) {
        return ROOT
                + (hidden ? "hidden/" : "")
                + name().toLowerCase(Locale.ROOT).replace('_', '-')
                + '/';
    }
}
