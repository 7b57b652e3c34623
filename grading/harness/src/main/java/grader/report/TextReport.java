package grader.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import grader.results.ExerciseResult;
import grader.results.Note;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;

/** A student's score and what to fix first, for a terminal. */
public final class TextReport {
    private static final int SHOWN_IN_FULL = 3;
    private static final int LISTED = 8;
    private static final int LOST_LISTED = 5;

    private final SubmissionResult result;
    private final SourceLines code;
    private final ReportContext context;
    private final Phrases words;
    private final ConsoleText console = new ConsoleText();

    private TextReport(SubmissionResult result, List<SourceFile> sources, ReportContext context) {
        this.result = result;
        this.code = new SourceLines(sources);
        this.context = context;
        this.words = new Phrases(context);
    }

    /** Lines end with a line feed. */
    public static String render(SubmissionResult result, List<SourceFile> sources, ReportContext context) {
        return new TextReport(result, sources, context).render();
    }

    private String render() {
        points();
        list("pending", pending());
        list("flags", result.flags().stream().map(Note::text).toList());
        list("adjustments", context.instructorNotes());
        list("repairs", result.repairs().stream().map(Note::text).toList());
        list("standIns", words.standIns(result));
        Triage triage = Triage.of(result);
        problems(triage.problems());
        someOf("hidden", words.hidden(triage));
        unwritten(triage);
        if (Triage.allPass(result)) {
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
            questions(exercise);
        }
        String outOfTwenty = words.outOfTwenty(result.points(), result.maxPoints());
        console.gap()
                .line(words.get(
                                result.flags().isEmpty() && !words.isProvisional(result)
                                        ? "score"
                                        : "score.provisional",
                                words.number(result.points()) + " / " + words.number(result.maxPoints()))
                        + (outOfTwenty.isEmpty() ? "" : "  (" + outOfTwenty + ')'));
        if (!words.unseen().isEmpty()) {
            console.wrap("", "", words.unseen());
        }
    }

    /** Of many questions, or of titled ones, only those that stand out from the exercise's own score. */
    private void questions(ExerciseResult exercise) {
        if (!ExerciseView.isLong(exercise)) {
            List<String> all = exercise.questions().stream()
                    .map(question -> question.id() + ' ' + words.fraction(exercise, question))
                    .toList();
            console.flow("    ", "    ", all, "   ");
        } else if (!exercise.points().equals(Points.ZERO)) {
            List<QuestionResult> lost = exercise.questions().stream()
                    .filter(question -> !question.failedChecks().isEmpty())
                    .toList();
            lost.stream()
                    .limit(LOST_LISTED)
                    .forEach(question -> console.wrap(
                            "    " + words.fraction(exercise, question) + "  ", "       | ", Phrases.name(question)));
            if (lost.size() > LOST_LISTED) {
                console.line("    " + words.get("andMore", lost.size() - LOST_LISTED));
            }
        }
    }

    private List<String> pending() {
        return result.exercises().stream()
                .flatMap(exercise -> exercise.questions().stream()
                        .filter(question -> words.isPending(exercise, question))
                        .map(question -> words.get("pair", Phrases.name(question), words.points(question.maxPoints()))))
                .toList();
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
            new ProblemText(console.gap(), words, code).write(i + 1, problems.get(i));
        }
        someOf(
                "fixLater",
                problems.stream()
                        .skip(shown)
                        .map(problem -> ProblemText.summary(problem, words))
                        .toList());
    }

    private void someOf(String heading, List<String> sentences) {
        list(heading, sentences.stream().limit(LISTED).toList());
        if (sentences.size() > LISTED) {
            console.bullet(words.get("andMore", sentences.size() - LISTED));
        }
    }

    private void unwritten(Triage triage) {
        if (triage.unwritten().isEmpty()) {
            return;
        }
        if (triage.problems().isEmpty()
                && result.points().equals(Points.ZERO)
                && words.waiting(triage).isEmpty()) {
            console.gap().wrap("", "", words.get("untouched"));
        } else {
            var methods = triage.unwritten().stream()
                    .collect(groupingBy(
                            method -> method.exercise().title(),
                            LinkedHashMap::new,
                            mapping(method -> Phrases.toWrite(method.first()), joining(", "))));
            list(
                    "unwritten",
                    methods.entrySet().stream()
                            .map(exercise -> words.get("pair", exercise.getKey(), exercise.getValue()))
                            .toList());
            list("waiting.heading", words.waiting(triage));
        }
        if (triage.problems().isEmpty()) {
            Problem next = triage.unwritten().getFirst();
            console.gap()
                    .line(words.get(
                            "next",
                            Phrases.toWrite(next.first()),
                            next.exercise().title()))
                    .line("    " + words.replayCommand(next));
        }
    }
}
