package grader.report;

import grader.results.Note;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A student's report, as one self-contained page. */
public final class StudentPage {
    private StudentPage() {}

    public static String render(SubmissionResult result, List<SourceFile> sources, ReportContext context) {
        return render(result, sources, context, null);
    }

    /** @param adjustedMark the mark after the instructor's adjustments, if they gave one; it settles any flag */
    public static String render(
            SubmissionResult result, List<SourceFile> sources, ReportContext context, @Nullable Points adjustedMark) {
        Phrases words = new Phrases(context);
        Triage triage = Triage.of(result);
        var listings = new Listings(result, sources, words);
        List<ProblemView> problems = IntStream.range(0, triage.problems().size())
                .mapToObj(i -> ProblemView.of(i + 1, triage.problems().get(i), listings, words))
                .toList();
        List<CompilerView> compiler = result.exercises().stream()
                .flatMap(exercise -> exercise.compilerMessages().stream())
                .distinct()
                .map(message -> new CompilerView(
                        words.get(message.error() ? "error" : "warning"),
                        listings.place(message.location()),
                        message.text(),
                        message.sourceLine().strip()))
                .toList();
        var view = new View(
                result.id(),
                Score.of(result, adjustedMark, words),
                Notice.all(result, context, adjustedMark != null, words),
                result.exercises().stream()
                        .map(exercise -> ExerciseView.of(exercise, triage.problems(), words))
                        .toList(),
                result.isFull() && result.flags().isEmpty(),
                problems,
                triage.unwritten(),
                compiler,
                listings.render(),
                context);
        return Page.render(StudentPage.class, "student.html", context.language(), view);
    }

    record View(
            String id,
            Score score,
            List<Notice> notices,
            List<ExerciseView> exercises,
            boolean allPass,
            List<ProblemView> problems,
            List<Triage.Unwritten> unwritten,
            List<CompilerView> compiler,
            List<Listings.Listing> listings,
            ReportContext context) {}

    record Score(String points, String max, String outOfTwenty, String remark) {
        static Score of(SubmissionResult result, @Nullable Points adjusted, Phrases words) {
            Points mark = adjusted == null ? result.points() : adjusted;
            String max = words.number(result.maxPoints());
            String remark = result.flags().isEmpty() ? "" : words.get("provisional");
            return new Score(
                    words.number(mark),
                    max,
                    words.outOfTwenty(mark, result.maxPoints()),
                    adjusted == null ? remark : words.get("automatic", words.number(result.points()), max));
        }
    }

    record Notice(String heading, boolean urgent, List<String> items) {
        static List<Notice> all(SubmissionResult result, ReportContext context, boolean settled, Phrases words) {
            return Stream.of(
                            new Notice(words.get(settled ? "flags.settled" : "flags"), !settled, texts(result.flags())),
                            new Notice(words.get("adjustments"), false, context.instructorNotes()),
                            new Notice(words.get("repairs"), false, texts(result.repairs())),
                            new Notice(words.get("standIns"), false, words.standIns(result)))
                    .filter(notice -> !notice.items().isEmpty())
                    .toList();
        }

        private static List<String> texts(List<Note> notes) {
            return notes.stream().map(Note::text).toList();
        }
    }

    record CompilerView(String kind, Listings.Place place, String text, String sourceLine) {}
}
