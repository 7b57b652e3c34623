package grader.source;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A class that seems to be the work for an expected one, under another name or inside another class. */
record Lookalike(Parsed file, Member type) {
    /** @param labClasses the simple names of the classes that the lab expects or gives */
    static Optional<Lookalike> of(
            ExpectedClass expected, Progress progress, List<Parsed> files, Set<String> labClasses) {
        return files.stream()
                .flatMap(file -> file.outline().allTypes().map(type -> new Lookalike(file, type)))
                .filter(other -> other.isNamed(expected)
                        ? !other.file.outline().types().contains(other.type)
                        : !labClasses.contains(other.type.name()))
                .filter(other -> other.resembles(expected, progress))
                .min(Comparator.comparing(other -> !other.isNamed(expected)));
    }

    boolean isNamed(ExpectedClass expected) {
        return type.name().equals(expected.simpleName());
    }

    private boolean resembles(ExpectedClass expected, Progress progress) {
        int written = progress.of(file.outline(), type);
        if (type.name().equalsIgnoreCase(expected.simpleName())) {
            return written > 0 || progress.goal() == 0;
        }
        return file.file().name().equalsIgnoreCase(expected.simpleName() + ".java")
                ? written > 0
                : written > 1 && 2 * written >= progress.goal();
    }
}
