package grader.student;

import static java.util.stream.Collectors.toSet;

import grader.results.ExerciseResult;
import grader.results.GradedSource;
import grader.results.Points;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades again only the exercises that a change can reach; in doubt, all of them. */
final class Regrading {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");
    private static final Pattern DECLARED = Pattern.compile("\\b(?:class|interface|enum|record)\\s+(" + WORD + ')');

    private final List<String> exercises;
    private final Function<String, List<String>> classesOf;
    private final BiFunction<List<SourceFile>, List<String>, SubmissionResult> grader;
    private List<SourceFile> gradedFiles = List.of();
    private @Nullable SubmissionResult graded;

    Regrading(
            List<String> exercises,
            Function<String, List<String>> classesOf,
            BiFunction<List<SourceFile>, List<String>, SubmissionResult> grader) {
        this.exercises = exercises;
        this.classesOf = classesOf;
        this.grader = grader;
    }

    SubmissionResult grade(List<SourceFile> files) {
        SubmissionResult before = graded;
        SubmissionResult result;
        if (before != null && files.equals(gradedFiles)) {
            result = before;
        } else if (before == null
                || !before.repairs().isEmpty()
                || !before.flags().isEmpty()) {
            // Notes belong to no exercise, so only grading them all tells which ones still hold.
            result = grader.apply(files, exercises);
        } else {
            List<String> reached = reachedByTheChange(files);
            SubmissionResult fresh = grader.apply(files, reached);
            result = reached.equals(exercises) ? fresh : merge(before, fresh);
        }
        gradedFiles = files;
        graded = result;
        return result;
    }

    private List<String> reachedByTheChange(List<SourceFile> files) {
        // Both versions of each changed file, since a class may have left it as well as entered it.
        List<SourceFile> versions =
                Stream.concat(gradedFiles.stream(), files.stream()).distinct().toList();
        Set<SourceFile> changed = versions.stream()
                .filter(file -> !files.contains(file) || !gradedFiles.contains(file))
                .collect(toSet());
        List<Vocabulary> names = versions.stream().map(Vocabulary::of).toList();
        var explained = new HashSet<SourceFile>();
        List<String> reached = exercises.stream()
                .filter(exercise -> {
                    Set<SourceFile> used = filesUsedBy(exercise, names);
                    explained.addAll(used);
                    return !Collections.disjoint(used, changed);
                })
                .toList();
        return explained.containsAll(changed) ? reached : exercises;
    }

    /** Those that declare its classes, and in turn those whose classes they name, be it in a comment. */
    private Set<SourceFile> filesUsedBy(String exercise, List<Vocabulary> files) {
        var used = new HashSet<SourceFile>();
        var toFollow = new ArrayDeque<Set<String>>();
        toFollow.add(wordsOf(String.join(" ", classesOf.apply(exercise)).replace('$', ' ')));
        while (!toFollow.isEmpty()) {
            Set<String> named = toFollow.pop();
            files.stream()
                    .filter(file -> !Collections.disjoint(named, file.declared()) && used.add(file.source()))
                    .forEach(file -> toFollow.add(file.mentioned()));
        }
        return used;
    }

    private static SubmissionResult merge(SubmissionResult before, SubmissionResult fresh) {
        var byId = new LinkedHashMap<String, ExerciseResult>();
        Stream.concat(before.exercises().stream(), fresh.exercises().stream())
                .forEach(exercise -> byId.put(exercise.id(), exercise));
        // An unchanged file keeps its coverage, to which the other exercises contributed.
        var sources = new TreeMap<String, GradedSource>();
        Stream.concat(before.sources().stream(), fresh.sources().stream())
                .forEach(source -> sources.merge(
                        source.path(), source, (old, now) -> old.sha256().equals(now.sha256()) ? old : now));
        return new SubmissionResult(
                before.id(),
                Points.sum(byId.values(), Scored::points),
                before.maxPoints(),
                List.copyOf(byId.values()),
                fresh.repairs(),
                fresh.flags(),
                List.copyOf(sources.values()));
    }

    private static Set<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    private record Vocabulary(SourceFile source, Set<String> declared, Set<String> mentioned) {
        static Vocabulary of(SourceFile file) {
            Set<String> declared = Stream.concat(
                            Stream.of(file.name().replaceFirst("\\.\\w+$", "")),
                            DECLARED.matcher(file.text()).results().map(found -> found.group(1)))
                    .collect(toSet());
            return new Vocabulary(file, declared, wordsOf(file.text()));
        }
    }
}
