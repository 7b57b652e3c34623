package grader.cli.marks;

import grader.cli.results.Results;
import grader.results.Points;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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
     * @throws grader.cli.UserError naming the first row of the roster or of the adjustments that matches nobody
     */
    public static ClassMarks of(Results results, Language language) {
        boolean whole = results.shard() == null;
        return new Marking(results.submissions(), Messages.of(ClassMarks.class, language))
                .mark(whole ? results.roster() : List.of(), whole ? results.adjustments() : List.of());
    }

    public List<Student> with(Status status) {
        return students.stream().filter(student -> student.status() == status).toList();
    }

    /** Sorted by name. Students without a group are in none. */
    public Map<String, ClassMarks> byGroup() {
        var groups = new TreeMap<String, ClassMarks>();
        students.stream()
                .filter(student -> !student.group().isEmpty())
                .collect(Collectors.groupingBy(Student::group))
                .forEach((name, members) -> groups.put(name, new ClassMarks(total, members, List.of())));
        return groups;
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
