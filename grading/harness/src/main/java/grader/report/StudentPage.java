package grader.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import grader.report.Listings.Place;
import grader.results.Location;
import grader.results.Note;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A student's report, as one self-contained page: what to do next, then the points, then the code. */
public final class StudentPage {
    private final SubmissionResult result;
    private final ReportContext context;
    private final @Nullable AdjustedMark adjusted;
    private final Phrases words;
    private final Triage triage;
    private final Listings listings;

    private StudentPage(
            SubmissionResult result, List<SourceFile> sources, ReportContext context, @Nullable AdjustedMark adjusted) {
        this.result = result;
        this.context = context;
        this.adjusted = adjusted;
        this.words = new Phrases(context);
        this.triage = Triage.of(result);
        this.listings = new Listings(result, new SourceLines(sources), words);
    }

    public static String render(SubmissionResult result, List<SourceFile> sources, ReportContext context) {
        return render(result, sources, context, null);
    }

    /** @param adjusted the mark that the instructor gave, if they did; it settles any flag */
    public static String render(
            SubmissionResult result, List<SourceFile> sources, ReportContext context, @Nullable AdjustedMark adjusted) {
        var view = new StudentPage(result, sources, context, adjusted).view();
        return Page.render(StudentPage.class, "student.html", context.language(), view);
    }

    /**
     * @param next the method to write, when there is nothing to fix first
     * @param adjustment what the instructor added to the mark as a whole; empty if nothing
     */
    record Content(
            String id,
            Heading heading,
            List<Notice> decisions,
            boolean allPass,
            List<ProblemView> problems,
            @Nullable ToWrite next,
            List<Unwritten> unwritten,
            List<String> waiting,
            List<String> hidden,
            List<CommentView> comments,
            List<ExerciseView> exercises,
            String adjustment,
            List<Notice> favours,
            List<CompilerView> compiler,
            List<Listings.Listing> listings,
            ReportContext context) {}

    record Heading(String points, String max, String outOfTwenty, String remark, String unseen) {}

    record Notice(String heading, boolean urgent, List<String> items) {}

    record ToWrite(String name, String exercise, @Nullable Place place, String replay) {}

    record Unwritten(String exercise, List<ToWrite> methods) {}

    record CommentView(Place place, String text) {}

    record CompilerView(String kind, Place place, String text, String sourceLine) {}

    private Content view() {
        Points mark = adjusted == null ? result.points() : adjusted.total();
        List<ExerciseView> exercises = exercises();
        boolean writesNext = triage.problems().isEmpty() && !triage.unwritten().isEmpty();
        return new Content(
                result.id(),
                heading(mark),
                notices(
                        new Notice(
                                words.get(adjusted == null ? "flags" : "flags.settled"),
                                adjusted == null,
                                texts(result.flags())),
                        new Notice(words.get("adjustments"), false, context.instructorNotes())),
                Triage.allPass(result),
                IntStream.range(0, triage.problems().size())
                        .mapToObj(i -> ProblemView.of(i + 1, triage.problems().get(i), listings, words))
                        .toList(),
                writesNext ? toWrite(triage.unwritten().getFirst()) : null,
                unwritten(),
                words.waiting(triage),
                words.hidden(triage),
                context.comments().stream().map(this::comment).toList(),
                exercises,
                words.change(mark.minus(Points.sum(exercises, ExerciseView::points))),
                notices(
                        new Notice(words.get("repairs"), false, texts(result.repairs())),
                        new Notice(words.get("standIns"), false, words.standIns(result))),
                compiler(),
                // Last, as all the above link to its lines.
                listings.render(),
                context);
    }

    private Heading heading(Points mark) {
        String max = words.number(result.maxPoints());
        boolean provisional = words.isProvisional(result)
                || adjusted == null && !result.flags().isEmpty();
        String automatic = adjusted == null ? "" : words.get("automatic", words.number(result.points()), max);
        return new Heading(
                words.number(mark),
                max,
                words.outOfTwenty(mark, result.maxPoints()),
                provisional ? words.get("provisional") : automatic,
                words.unseen());
    }

    private List<ExerciseView> exercises() {
        var links = new HashMap<String, String>();
        for (int i = 0; i < triage.problems().size(); i++) {
            for (Loss loss : triage.problems().get(i).losses()) {
                links.putIfAbsent(loss.questionKey(), "#fix-" + (i + 1));
            }
        }
        triage.hidden().forEach(loss -> links.putIfAbsent(loss.questionKey(), "#hidden"));
        Map<String, Points> parts = adjusted == null ? Map.of() : adjusted.parts();
        return result.exercises().stream()
                .map(exercise -> ExerciseView.of(exercise, links, parts, words))
                .toList();
    }

    private List<Unwritten> unwritten() {
        return triage.unwritten().stream()
                .collect(groupingBy(
                        method -> method.exercise().title(), LinkedHashMap::new, mapping(this::toWrite, toList())))
                .entrySet()
                .stream()
                .map(exercise -> new Unwritten(exercise.getKey(), exercise.getValue()))
                .toList();
    }

    private ToWrite toWrite(Problem method) {
        Location location = method.failure().location();
        return new ToWrite(
                Phrases.toWrite(method.first()),
                method.exercise().title(),
                location == null ? null : listings.place(location),
                words.mavenCommand(method));
    }

    private CommentView comment(LineComment comment) {
        String text = comment.codeChanged() ? comment.text() + ' ' + words.get("comment.changed") : comment.text();
        return new CommentView(
                listings.place(new Location(comment.file(), comment.line()), Listings.Reason.COMMENT, text), text);
    }

    private List<CompilerView> compiler() {
        return result.exercises().stream()
                .flatMap(exercise -> exercise.compilerMessages().stream())
                .distinct()
                .map(message -> new CompilerView(
                        words.get(message.error() ? "error" : "warning"),
                        listings.place(message.location()),
                        message.text(),
                        message.sourceLine().strip()))
                .toList();
    }

    private static List<Notice> notices(Notice... all) {
        return Stream.of(all).filter(notice -> !notice.items().isEmpty()).toList();
    }

    private static List<String> texts(List<Note> notes) {
        return notes.stream().map(Note::text).toList();
    }
}
