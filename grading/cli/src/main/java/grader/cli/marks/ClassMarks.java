package grader.cli.marks;

import grader.cli.results.Results;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The marks to return: the automatic ones, given to the students of the roster and adjusted by the instructor.
 *
 * @param students sorted by name
 * @param unlisted the ids of the submissions that the roster, if there is one, leaves out
 */
public record ClassMarks(Part total, List<Student> students, List<String> unlisted) {
    private static final Points TWENTY = new Points(20_00);

    /**
     * A shard is only part of a class, so its roster and adjustments wait for the merge.
     *
     * @throws UserError naming the first row of the roster or of the adjustments that matches nobody
     */
    public static ClassMarks of(Results results, Language language) {
        boolean whole = results.shard() == null;
        return new Marking(results.submissions(), Messages.of(ClassMarks.class, language))
                .mark(whole ? results.roster() : List.of(), whole ? results.adjustments() : List.of());
    }

    public List<Student> with(Status status) {
        return students.stream().filter(student -> student.status() == status).toList();
    }

    public List<String> groups() {
        return students.stream()
                .map(Student::group)
                .filter(group -> !group.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    public ClassMarks only(Predicate<Student> kept) {
        return new ClassMarks(total, students.stream().filter(kept).toList(), unlisted);
    }

    public Statistics statistics(Part part) {
        var points = new ArrayList<Points>();
        students.forEach(student -> student.points(part).ifPresent(points::add));
        return Statistics.of(points, part.max());
    }

    public Points outOfTwenty(Points mark) {
        return mark.scaled(total.max(), TWENTY);
    }
}
