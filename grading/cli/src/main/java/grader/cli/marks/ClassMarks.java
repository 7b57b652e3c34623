package grader.cli.marks;

import static java.util.Objects.requireNonNull;

import grader.cli.results.Adjustment;
import grader.cli.results.HandMark;
import grader.cli.results.Results;
import grader.cli.store.Twins;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.IdentityHashMap;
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
    static final Points TWENTY = new Points(20_00);

    /**
     * A shard is only part of a class, so its roster and adjustments wait for the merge.
     *
     * @throws grader.cli.options.UserError naming the first row of the roster or of the adjustments that matches nobody
     */
    public static ClassMarks of(Results stored, Language language) {
        Results results = stored.shard() == null ? stored : stored.with(List.of(), List.of());
        Messages messages = Messages.of(ClassMarks.class, language);
        Part total = Part.totalOf(results.submissions());
        var authors = new Authors(results, messages);
        Map<Authors.Author, StudentTally> tallies = tallies(authors, total, results, messages);
        for (Adjustment adjustment : results.adjustments()) {
            var decision = Decision.of(adjustment, total, messages);
            Authors.Target target = authors.of(adjustment);
            for (Authors.Author author : target.authors()) {
                requireNonNull(tallies.get(author))
                        .add(decision, authors.isOutdated(decision, target), authors.leavesOutAPartner(target));
            }
        }
        List<Part> parts = total.all();
        Twins twins = Twins.of(results.submissions());
        List<Student> students = authors.all().stream()
                .map(author -> Map.entry(NameIndex.fold(author.name()) + ' ' + author.name(), author))
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> requireNonNull(tallies.get(entry.getValue())).student(parts, twins, messages))
                .toList();
        List<String> unlisted = authors.all().stream()
                .filter(author -> !author.listed() && !results.roster().isEmpty())
                .map(Authors.Author::submissionId)
                .toList();
        return new ClassMarks(total, students, unlisted);
    }

    private static Map<Authors.Author, StudentTally> tallies(
            Authors authors, Part total, Results results, Messages messages) {
        Map<String, List<HandMark>> handMarks =
                results.handMarks().stream().collect(Collectors.groupingBy(HandMark::submission));
        List<Part> questions = total.questionsByHand();
        var tallies = new IdentityHashMap<Authors.Author, StudentTally>();
        for (Authors.Author author : authors.all()) {
            SubmissionResult work = author.submission();
            GivenByHand byHand = work != null && GivenByHand.hasGradedWork(work)
                    ? GivenByHand.of(work, handMarks.getOrDefault(work.id(), List.of()), questions, results, messages)
                    : GivenByHand.NOTHING;
            tallies.put(author, new StudentTally(author, byHand));
        }
        return tallies;
    }

    public List<Student> with(Status status) {
        return students.stream().filter(student -> student.status() == status).toList();
    }

    /** Sorted by name. Students without a group are in none. */
    public Map<String, ClassMarks> byGroup() {
        var groups = new TreeMap<String, ClassMarks>(GroupSpellings.ORDER);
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
