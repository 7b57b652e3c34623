package grader.rubric;

import grader.results.Points;
import grader.text.Language;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One exercise of the rubric.
 *
 * @param view the interface through which its tests call the student, if they do not call directly
 * @param classes the internal names of the student's classes that it uses, its own first
 * @param questions in the order of reports, without {@link #COMPILATION}
 * @param gradingOrder the ids of the questions, in the order that stand-ins follow
 */
public record ExerciseSpec(
        String id,
        Words titles,
        @Nullable String view,
        List<String> classes,
        List<QuestionSpec> questions,
        List<String> gradingOrder,
        Points compilationPoints) {

    /** The question that ends an exercise which gives points for compiling cleanly. */
    public static final String COMPILATION = "compilation";

    /** The exercise that holds the questions which a person marks. */
    public static final String BY_HAND = "by-hand";

    public String title(Language language) {
        return titles.in(language);
    }

    /** An exercise with a view answers for its own class, and not for those of the exercises that it needs. */
    public List<String> ownClasses() {
        return view == null ? classes : classes.subList(0, 1);
    }

    /** In the order of grading. */
    public Stream<CheckSpec> checks() {
        return gradingOrder.stream()
                .flatMap(wanted ->
                        questions.stream().filter(question -> question.id().equals(wanted)))
                .flatMap(question -> question.checks().stream());
    }

    public QuestionSpec question(String questionId) {
        return questions.stream()
                .filter(question -> question.id().equals(questionId))
                .findFirst()
                .orElseThrow();
    }

    public Points maxPoints() {
        return Points.sum(questions, QuestionSpec::maxPoints).plus(compilationPoints);
    }

    /** Questions that are left with no check go too, those by hand among them. */
    ExerciseSpec withChecks(Predicate<CheckSpec> kept, Points newCompilationPoints) {
        List<QuestionSpec> left = questions.stream()
                .map(question -> question.withChecks(kept))
                .filter(question -> !question.checks().isEmpty())
                .toList();
        List<String> ids = left.stream().map(QuestionSpec::id).toList();
        return new ExerciseSpec(
                id,
                titles,
                view,
                classes,
                left,
                gradingOrder.stream().filter(ids::contains).toList(),
                newCompilationPoints);
    }
}
