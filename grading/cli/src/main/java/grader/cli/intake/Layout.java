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

    private final Set<String> sourceRoots = new HashSet<>(SOURCE_ROOTS);
    private final Set<String> exerciseFiles = new HashSet<>();

    /** @param classNames the full names of the exercises' classes */
    Layout(Collection<String> classNames) {
        for (String className : classNames) {
            String[] parts = className.split("\\.");
            sourceRoots.add(parts[0]);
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
                        .allMatch(child -> !child.isZip()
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
            zips += names.remove(".zip") ? 1 : 0;
            names.forEach(name -> holders.merge(name, 1, Integer::sum));
            if (zips + holders.values().stream().reduce(0, Math::max) >= quorum) {
                return true;
            }
        }
        return false;
    }

    private boolean isSource(Item child) {
        return child.isFolder()
                ? sourceRoots.contains(child.name())
                : exerciseFiles.contains(child.name().toLowerCase(Locale.ROOT));
    }

    /** The names of the Java files under an item, with {@code .zip} standing for what any zip may hold. */
    private static Stream<String> javaNames(Item item, int depth) {
        if (item.isJava() || item.isZip()) {
            return Stream.of(item.isZip() ? ".zip" : item.name());
        }
        try {
            return depth == 0 || Names.isClutter(item.name())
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
