package grader.source;

import static java.util.Comparator.comparing;

import grader.rubric.ExerciseSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The files that declare one exercise's class, and the one among them that is the work. */
final class Candidates {
    private final ExerciseSpec exercise;
    private final List<Parsed> files;
    private final Remarks remarks;

    Candidates(ExerciseSpec exercise, List<Parsed> submitted, Remarks remarks) {
        this.exercise = exercise;
        this.remarks = remarks;
        files = submitted.stream()
                .filter(file -> file.outline().type(exercise.simpleName()).isPresent())
                .sorted(comparing((Parsed file) -> !isInSourceRoot(file))
                        .thenComparing(file -> !isInPackage(file))
                        .thenComparing(file -> !isWellNamed(file)))
                .toList();
    }

    List<Parsed> all() {
        return files;
    }

    /** Nothing if there is no candidate, or no clear winner. */
    Optional<Parsed> winner() {
        Optional<Parsed> winner = files.size() <= 1 ? files.stream().findFirst() : contest();
        winner.filter(file -> !isWellNamed(file))
                .ifPresent(file -> remarks.repair("renamed-file", Remarks.shown(file.path()), exercise.simpleName()));
        return winner;
    }

    private Optional<Parsed> contest() {
        var skeletons = new ArrayList<Parsed>();
        var copies = new ArrayList<Parsed>();
        var rivals = new ArrayList<Parsed>();
        var texts = new HashSet<List<String>>();
        for (Parsed file : files) {
            (file.progress(exercise) == 0 ? skeletons : texts.add(file.essence()) ? rivals : copies).add(file);
        }
        if (rivals.isEmpty()) {
            rivals.add(skeletons.remove(0));
        }
        Parsed first = rivals.get(0);
        List<Parsed> others = rivals.subList(1, rivals.size());
        if (!others.stream().allMatch(other -> beats(first, other))) {
            remarks.flag("rival-files", exercise.simpleName(), Remarks.paths(rivals));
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
        return betterPlaced && file.progress(exercise) >= other.progress(exercise);
    }

    private void noteIgnored(String id, Parsed winner, List<Parsed> ignored) {
        if (!ignored.isEmpty()) {
            remarks.repair(id, Remarks.shown(winner.path()), Remarks.paths(ignored));
        }
    }

    private static boolean isInSourceRoot(Parsed file) {
        return ("/" + file.path()).contains("/src/main/java/");
    }

    private boolean isInPackage(Parsed file) {
        return file.packageName().equals(exercise.packageName());
    }

    private boolean isWellNamed(Parsed file) {
        return file.file().name().equals(exercise.simpleName() + ".java");
    }
}
