package grader.report;

import grader.results.ExerciseResult;
import grader.results.Location;
import grader.results.Outcome;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What the text report and the page both say. */
final class Phrases {
    private static final Points TWENTY = new Points(20_00);
    private static final Points ONE = new Points(1_00);
    private static final Points TWO = new Points(2_00);
    private static final int NAMED = 4;

    private final ReportContext context;
    private final Messages messages;

    Phrases(ReportContext context) {
        this.context = context;
        this.messages = Messages.of(Phrases.class, context.language());
    }

    static String name(QuestionResult question) {
        return Objects.requireNonNullElse(question.title(), question.id());
    }

    /** The unwritten method that this loss waits for. */
    static String toWrite(Loss loss) {
        String method = loss.failure().fixFirst();
        return method == null ? name(loss.question()) : method;
    }

    String get(String key, Object... arguments) {
        return messages.get(key, arguments);
    }

    String number(Points points) {
        return points.format(context.language());
    }

    String fraction(Scored scored) {
        return fraction(scored.points(), scored.maxPoints());
    }

    String fraction(Points points, Points max) {
        return number(points) + '/' + number(max);
    }

    /** Empty where it would only repeat the score, or pass a part of the mark for the whole. */
    String outOfTwenty(Points points, Points max) {
        return max.equals(TWENTY) || max.equals(Points.ZERO) || !unseen().isEmpty()
                ? ""
                : number(points.scaled(max, TWENTY)) + " / 20";
    }

    String points(Points points) {
        boolean singular = context.language() == Language.FR ? points.compareTo(TWO) < 0 : points.equals(ONE);
        return number(points) + (singular ? " point" : " points");
    }

    /** Whether a person has yet to give this question's points. */
    boolean isPending(ExerciseResult exercise, QuestionResult question) {
        return question.isByHand() && !context.markedByHand().contains(Loss.keyOf(exercise, question));
    }

    boolean isProvisional(SubmissionResult result) {
        return context.provisional()
                || result.exercises().stream()
                        .anyMatch(exercise ->
                                exercise.questions().stream().anyMatch(question -> isPending(exercise, question)));
    }

    /** A question that is not marked yet has no points, which is not 0. */
    String fraction(ExerciseResult exercise, QuestionResult question) {
        return isPending(exercise, question) ? "?/" + number(question.maxPoints()) : fraction(question);
    }

    /** With its sign; empty for none. */
    String change(Points change) {
        return change.equals(Points.ZERO) ? "" : (change.hundredths() > 0 ? "+" : "") + number(change);
    }

    /** Empty if the score leaves nothing out. */
    String unseen() {
        return context.unseenPoints().equals(Points.ZERO) ? "" : get("unseen", points(context.unseenPoints()));
    }

    String mavenCommand(Problem problem) {
        boolean whole =
                problem.coversAllOf(problem.exercise()) || problem.first().isCompilation();
        String choice = whole
                ? "-Dexercise=" + problem.exercise().id()
                : "-Dquestion=" + problem.first().questionKey();
        // PowerShell cuts such an option at a dot, and any shell at a space or a bracket.
        return "mvn test " + (choice.matches("[\\p{L}\\d_=/-]+") ? choice : '"' + choice + '"') + " -Dseed="
                + context.seed();
    }

    String replayCommand(Problem problem) {
        return context.underMaven()
                ? mavenCommand(problem)
                : get("replay.check", problem.exercise().id(), context.seed());
    }

    String location(Location location) {
        return get("location", location.file(), location.line());
    }

    /** The other questions and exercises that a problem costs; empty if there is none. */
    String alsoCosts(Problem problem) {
        var wholes = new LinkedHashSet<String>();
        var names = new ArrayList<String>();
        for (Loss loss : problem.questions()) {
            ExerciseResult exercise = loss.exercise();
            boolean elsewhere = exercise != problem.exercise();
            if (problem.coversAllOf(exercise)) {
                wholes.addAll(elsewhere ? List.of(get("allOf", exercise.title())) : List.of());
            } else if (loss != problem.first()) {
                names.add(name(loss.question()) + (elsewhere ? " (" + exercise.title() + ')' : ""));
            }
        }
        return some(Stream.concat(wholes.stream(), names.stream()).toList());
    }

    /** A sentence for each unwritten method that other questions than its own wait for. */
    List<String> waiting(Triage triage) {
        var sentences = new ArrayList<String>();
        for (Problem method : triage.unwritten()) {
            List<String> questions = method.questions().stream()
                    .filter(loss -> loss.failure().fixFirst() != null && !loss.isPlainTest())
                    .map(loss -> name(loss.question()))
                    .toList();
            if (!questions.isEmpty()) {
                sentences.add(get("waiting", some(questions), toWrite(method.first())));
            }
        }
        return sentences;
    }

    List<String> hidden(Triage triage) {
        return triage.hidden().stream()
                .map(loss -> name(loss.question()) + " (" + loss.exercise().title() + ')')
                .toList();
    }

    private String some(List<String> names) {
        String separator = names.stream().anyMatch(name -> name.contains(" ")) ? get("semicolon") + ' ' : ", ";
        return names.size() <= NAMED + 1
                ? String.join(separator, names)
                : String.join(separator, names.subList(0, NAMED)) + separator + get("others", names.size() - NAMED);
    }

    /** A sentence for each question that was graded with a stand-in. */
    List<String> standIns(SubmissionResult result) {
        var sentences = new ArrayList<String>();
        for (ExerciseResult exercise : result.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                if (!question.standIns().isEmpty() && !isUnwritten(question)) {
                    sentences.add(
                            get("standIn", name(question), exercise.title(), String.join(", ", question.standIns())));
                }
            }
        }
        return sentences;
    }

    private static boolean isUnwritten(QuestionResult question) {
        return !question.failedChecks().isEmpty()
                && question.failedChecks().stream()
                        .allMatch(check -> check.failure().outcome() == Outcome.NOT_WRITTEN);
    }
}
