package grader.report;

import grader.results.ExerciseResult;
import grader.results.Note;
import grader.results.Points;
import grader.results.SubmissionResult;
import java.util.List;

/** A student's score and what to fix first, for a terminal. */
public final class TextReport {
    private static final int SHOWN_IN_FULL = 3;
    private static final int LISTED = 8;

    private final SubmissionResult result;
    private final ReportContext context;
    private final Phrases words;
    private final ConsoleText console = new ConsoleText();

    private TextReport(SubmissionResult result, ReportContext context) {
        this.result = result;
        this.context = context;
        this.words = new Phrases(context);
    }

    /** Lines end with a line feed. */
    public static String render(SubmissionResult result, ReportContext context) {
        return new TextReport(result, context).render();
    }

    private String render() {
        points();
        list("flags", result.flags().stream().map(Note::text).toList());
        list("adjustments", context.instructorNotes());
        list("repairs", result.repairs().stream().map(Note::text).toList());
        list("standIns", words.standIns(result));
        Triage triage = Triage.of(result);
        problems(triage.problems());
        unwritten(triage);
        if (result.isFull() && result.flags().isEmpty()) {
            console.gap().line(words.get("allPass"));
        }
        return console.toString();
    }

    private void points() {
        int width = result.exercises().stream()
                .mapToInt(exercise -> exercise.title().length())
                .max()
                .orElse(0);
        for (ExerciseResult exercise : result.exercises()) {
            console.line(
                    ConsoleText.padRight(exercise.title(), width) + ConsoleText.padLeft(words.fraction(exercise), 10));
            List<String> questions = exercise.questions().stream()
                    .map(question -> question.id() + ' ' + words.fraction(question))
                    .toList();
            console.flow("    ", "    ", questions, "   ");
        }
        console.gap()
                .line(words.get(
                        result.flags().isEmpty() ? "score" : "score.provisional",
                        words.number(result.points()) + " / " + words.number(result.maxPoints()),
                        words.outOfTwenty(result.points(), result.maxPoints())));
    }

    private void list(String heading, List<String> sentences) {
        if (!sentences.isEmpty()) {
            console.gap().line(words.get("heading", words.get(heading)));
            sentences.forEach(console::bullet);
        }
    }

    private void problems(List<Problem> problems) {
        if (problems.isEmpty()) {
            return;
        }
        console.gap().line(words.get("heading", words.get("fixFirst")));
        int shown = Math.min(SHOWN_IN_FULL, problems.size());
        for (int i = 0; i < shown; i++) {
            new ProblemText(console.gap(), words).write(i + 1, problems.get(i));
        }
        int listed = Math.min(shown + LISTED, problems.size());
        List<String> later = problems.subList(shown, listed).stream()
                .map(problem -> ProblemText.summary(problem, words))
                .toList();
        list("fixLater", later);
        if (listed < problems.size()) {
            console.bullet(words.get("andMore", problems.size() - listed));
        }
    }

    private void unwritten(Triage triage) {
        if (triage.unwritten().isEmpty()) {
            return;
        }
        Triage.Unwritten next = triage.unwritten().get(0);
        boolean untouched = triage.problems().isEmpty() && result.points().equals(Points.ZERO);
        if (untouched) {
            console.gap().wrap("", "", words.get("untouched"));
        } else {
            list(
                    "unwritten",
                    triage.unwritten().stream()
                            .map(todo ->
                                    words.get("pair", todo.exercise().title(), String.join(", ", todo.questions())))
                            .toList());
        }
        if (triage.problems().isEmpty()) {
            console.gap()
                    .line(words.get(
                            "next", next.questions().get(0), next.exercise().title()))
                    .line("    " + words.replayCommand(next.exercise()));
        }
    }
}
