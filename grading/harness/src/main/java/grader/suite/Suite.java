package grader.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import grader.lab.Lab;
import grader.lab.Section;
import grader.rubric.CheckSpec;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A test class that students write. Its exercise has a question for each of the ids below. Classes go by their internal
 * names.
 *
 * @param id that of its exercise
 * @param targets the top-level classes that it tests
 * @param starter the test class as students get it, if they do
 * @param mutated whether PIT made the faulty versions
 */
public record Suite(String id, String testClass, List<String> targets, List<SourceFile> starter, boolean mutated) {
    public static final String PASS = "pass";
    public static final String BRANCHES = "branches";
    public static final String FAULTS = "faults";

    /** The version that holds the reference's classes, where the targets are not given to students. */
    public static final String RIGHT = "right";

    /** Stands for JUnit's name in the checks of a suite, which are no test methods. */
    public static final String NO_TEST = "own-tests";

    private static final String FILE = "/suite.json";

    public static List<Suite> allIn(Lab lab) {
        return lab.files(Section.SUITES).entrySet().stream()
                .filter(file -> file.getKey().endsWith(FILE))
                .map(file -> new Gson().fromJson(new String(file.getValue(), UTF_8), Suite.class))
                .toList();
    }

    /** The rubric of the exercises that the lab's own tests decide. */
    public static Rubric leftOutOf(Rubric rubric) {
        return new Rubric(
                rubric.lab(),
                rubric.exercises().stream()
                        .filter(exercise -> exercise.checks().noneMatch(Suite::decides))
                        .toList(),
                rubric.declarations(),
                rubric.unseenPoints());
    }

    private static boolean decides(CheckSpec check) {
        return check.test().uniqueId().equals(NO_TEST);
    }

    /** Whether a check is on a version that PIT made. */
    public static boolean isMutant(Lab lab, CheckSpec check) {
        return decides(check)
                && check.question().equals(FAULTS)
                && allIn(lab).stream().anyMatch(suite -> suite.mutated && suite.id.equals(check.exercise()));
    }

    /** Whether that file is meant as the test class, wherever it lies. */
    public boolean isIn(SourceFile file) {
        return file.name().matches("\\Q" + id + "\\E(\\W.*)?");
    }

    /** The classes that a version replaces. It goes by the id of its check. */
    public Map<String, byte[]> version(Lab lab, String version) {
        String folder = id + '/' + version + '/';
        var classes = new TreeMap<String, byte[]>();
        lab.files(Section.SUITES, true).forEach((path, bytes) -> {
            if (path.startsWith(folder)) {
                classes.put(path.substring(folder.length()), bytes);
            }
        });
        return classes;
    }

    /** Its entries in a lab's archive. No version is ever handed out. */
    public Map<String, byte[]> entries(Map<String, Map<String, byte[]>> versions) {
        var entries = new TreeMap<String, byte[]>();
        entries.put(
                Section.SUITES.folder(versions.containsKey(RIGHT)) + id + FILE,
                new Gson().toJson(this).getBytes(UTF_8));
        versions.forEach((version, classes) -> classes.forEach(
                (name, bytes) -> entries.put(Section.SUITES.folder(true) + id + '/' + version + '/' + name, bytes)));
        return entries;
    }
}
