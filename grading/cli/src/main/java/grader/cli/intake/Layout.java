package grader.cli.intake;

import grader.cli.store.OutputFolder;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a class from one student's project, and both from a folder that only wraps them. */
final class Layout {
    private static final Set<String> SOURCE_ROOTS = Set.of("src", "main", "java");
    private static final Set<String> PROJECT_FOLDERS = Set.of("test", "target", "bin", "out", "lib", "build");
    private static final int SEARCH_DEPTH = 8;

    /** Stands for what an archive may hold. */
    private static final String ANY_FILE = "*";

    private final Set<String> sourceRoots = new HashSet<>(SOURCE_ROOTS);
    private final Set<String> exerciseFiles = new HashSet<>();

    /** @param classNames the full names of the exercises' classes */
    Layout(Collection<String> classNames) {
        for (String className : classNames) {
            String[] parts = className.split("\\.");
            if (parts.length > 1) {
                sourceRoots.add(parts[0]);
            }
            exerciseFiles.add(parts[parts.length - 1].toLowerCase(Locale.ROOT) + ".java");
        }
    }

    /** The grader's own output, whose sources are copies. */
    static boolean isReport(List<Item> children) {
        return has(children, OutputFolder.STATE) && has(children, OutputFolder.RESULTS);
    }

    /** A folder around a project, as opposed to one that is part of it. */
    static boolean isWrapper(Item only) {
        try {
            return only.isFolder()
                    && !SOURCE_ROOTS.contains(only.name())
                    && only.children().stream().anyMatch(Item::isFolder);
        } catch (IOException reportedWhenVisited) {
            return false;
        }
    }

    /** Whether these are the parts of one project: its sources are here, and no other folder or zip has any. */
    boolean isProject(List<Item> children) {
        if (has(children, "pom.xml") && has(children, "src")) {
            return true;
        }
        return children.stream().anyMatch(this::isSource)
                && children.stream()
                        .filter(child -> !isSource(child) && !child.isJava() && !PROJECT_FOLDERS.contains(child.name()))
                        .allMatch(child -> !isPackedWork(child)
                                && javaNames(child, SEARCH_DEPTH).findAny().isEmpty());
    }

    /** Whether these are Moodle's, or at least {@code quorum} of them look like answers to the same exercise. */
    boolean isClass(List<Item> children, int quorum) {
        if (children.stream()
                .flatMap(child -> MoodleName.parse(child.name()).stream())
                .findAny()
                .isPresent()) {
            return true;
        }
        if (isProject(children)) {
            return false;
        }
        long zips = 0;
        var holders = new HashMap<String, Integer>();
        for (Item child : children) {
            Set<String> names = javaNames(child, SEARCH_DEPTH).collect(Collectors.toSet());
            zips += names.remove(ANY_FILE) ? 1 : 0;
            names.forEach(name -> holders.merge(name, 1, Integer::sum));
            if (zips + holders.values().stream().reduce(0, Math::max) >= quorum) {
                return true;
            }
        }
        return false;
    }

    /** Whether this may be an answer to the lab: it holds an exercise's file, or an archive. */
    boolean mayBeAnAnswer(Item item) {
        return item.isArchive()
                || item.isFolder()
                        && javaNames(item, SEARCH_DEPTH).anyMatch(name -> name.equals(ANY_FILE) || isExercise(name));
    }

    boolean isExercise(String fileName) {
        return exerciseFiles.contains(fileName.toLowerCase(Locale.ROOT));
    }

    /** A jar is more often a library. */
    private static boolean isPackedWork(Item item) {
        return item.isArchive() && !FileNames.isJar(item.name());
    }

    private boolean isSource(Item child) {
        return child.isFolder() ? sourceRoots.contains(child.name()) : isExercise(child.name());
    }

    /** The names of the Java files under an item, with {@link #ANY_FILE} for each archive. */
    private static Stream<String> javaNames(Item item, int depth) {
        if (item.isJava() || isPackedWork(item)) {
            return Stream.of(item.isJava() ? item.name() : ANY_FILE);
        }
        try {
            return depth == 0 || FileNames.isClutter(item.name())
                    ? Stream.empty()
                    : item.children().stream().flatMap(child -> javaNames(child, depth - 1));
        } catch (IOException reportedWhenVisited) {
            return Stream.empty();
        }
    }

    private static boolean has(List<Item> children, String name) {
        return children.stream().anyMatch(child -> child.name().equals(name));
    }
}
