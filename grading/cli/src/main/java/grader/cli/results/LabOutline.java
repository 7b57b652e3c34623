package grader.cli.results;

import static java.util.stream.Collectors.toSet;

import grader.results.SubmissionResult;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Enough of a lab to know it again once it has been edited, as a lab has no id.
 *
 * @param classes those that students write; none if they are not known
 * @param questions of every exercise, graded or not, as {@code exercise/question}
 */
public record LabOutline(List<String> classes, List<String> questions) {
    /** @param sample any result of the lab */
    public static LabOutline of(List<String> classes, SubmissionResult sample) {
        return new LabOutline(
                classes,
                sample.exercises().stream()
                        .flatMap(exercise ->
                                exercise.questions().stream().map(question -> exercise.id() + '/' + question.id()))
                        .toList());
    }

    public Set<String> exercises() {
        return questions.stream().map(key -> key.split("/", 2)[0]).collect(toSet());
    }

    /**
     * Whether the two have a class in common, and half of the smaller one's questions. Exercises and packages do not
     * count: many labs have a {@code MainTest}, and renaming it makes no new lab.
     */
    public boolean isSameLabAs(LabOutline other) {
        Set<String> own = afterLast('/', questions);
        Set<String> others = afterLast('/', other.questions);
        long shared = own.stream().filter(others::contains).count();
        boolean sharesClass = classes.isEmpty()
                || other.classes.isEmpty()
                || !Collections.disjoint(afterLast('.', classes), afterLast('.', other.classes));
        return sharesClass && 2 * shared >= Math.min(own.size(), others.size());
    }

    private static Set<String> afterLast(char separator, List<String> names) {
        return names.stream()
                .map(name -> name.substring(name.lastIndexOf(separator) + 1))
                .collect(toSet());
    }
}
