package grader.source;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The files that declare one expected class, and the one among them that is the work. */
final class Candidates {
    private final ExpectedClass expected;
    private final Progress progress;
    private final List<Parsed> files;
    private final Notes notes;

    Candidates(ExpectedClass expected, Progress progress, List<Parsed> versions, Notes notes) {
        this.expected = expected;
        this.progress = progress;
        this.notes = notes;
        files = versions.stream()
                .sorted(comparing((Parsed file) -> !isInSourceRoot(file))
                        .thenComparing(file -> !isInPackage(file))
                        .thenComparing(file -> !isWellNamed(file)))
                .toList();
    }

    /** Nothing if there is no candidate, or no clear winner. */
    Optional<Parsed> winner() {
        Optional<Parsed> winner = files.size() <= 1 ? files.stream().findFirst() : contest();
        winner.filter(file -> !isWellNamed(file))
                .ifPresent(file -> notes.repair("renamed-file", Notes.shown(file.path()), expected.simpleName()));
        return winner;
    }

    private Optional<Parsed> contest() {
        var skeletons = new ArrayList<Parsed>();
        var copies = new ArrayList<Parsed>();
        var rivals = new ArrayList<Parsed>();
        var texts = new HashSet<List<String>>();
        for (Parsed file : files) {
            (!progress.isBegun(file) ? skeletons : texts.add(file.essence()) ? rivals : copies).add(file);
        }
        if (rivals.isEmpty()) {
            rivals.add(skeletons.removeFirst());
        }
        Parsed first = rivals.getFirst();
        List<Parsed> others = rivals.subList(1, rivals.size());
        if (!others.stream().allMatch(other -> beats(first, other))) {
            notes.flag("rival-files", expected.simpleName(), Notes.paths(rivals));
            return Optional.empty();
        }
        noteIgnored("skeleton-ignored", first, skeletons);
        noteIgnored("copy-ignored", first, copies);
        noteIgnored("version-ignored", first, others);
        return Optional.of(first);
    }

    /** Only the place where a Maven project keeps the work tells two versions apart, and never against more work. */
    private boolean beats(Parsed file, Parsed other) {
        Predicate<Parsed> isInPlace = candidate -> isInSourceRoot(candidate) && isInPackage(candidate);
        boolean betterPlaced =
                (isInSourceRoot(file) && !isInSourceRoot(other)) || (isInPlace.test(file) && !isInPlace.test(other));
        return betterPlaced && progress.of(file) >= progress.of(other);
    }

    private void noteIgnored(String id, Parsed winner, List<Parsed> ignored) {
        if (!ignored.isEmpty()) {
            notes.repair(id, Notes.shown(winner.path()), Notes.paths(ignored));
        }
    }

    private static boolean isInSourceRoot(Parsed file) {
        return ("/" + file.path()).contains("/src/main/java/");
    }

    private boolean isInPackage(Parsed file) {
        return file.packageName().equals(expected.packageName());
    }

    private boolean isWellNamed(Parsed file) {
        return file.file().name().equals(expected.simpleName() + ".java");
    }
}
