package grader.report;

import grader.results.ExerciseResult;
import grader.results.Location;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** The phrases that the text report and the page share. */
final class Phrases {
    private static final Points TWENTY = new Points(20_00);
    private static final Points ONE = new Points(1_00);
    private static final Points TWO = new Points(2_00);

    private final ReportContext context;
    private final Messages messages;

    Phrases(ReportContext context) {
        this.context = context;
        this.messages = Messages.of(Phrases.class, context.language());
    }

    String get(String key, Object... arguments) {
        return messages.get(key, arguments);
    }

    String number(Points points) {
        return points.format(context.language());
    }

    String fraction(Scored scored) {
        return number(scored.points()) + '/' + number(scored.maxPoints());
    }

    String outOfTwenty(Points points, Points max) {
        return number(points.scaled(max, TWENTY)) + " / 20";
    }

    String points(Points points) {
        boolean singular = context.language() == Language.FR ? points.compareTo(TWO) < 0 : points.equals(ONE);
        return number(points) + (singular ? " point" : " points");
    }

    String mavenCommand(ExerciseResult exercise) {
        return "mvn test -Dexercise=" + exercise.id() + " -Dseed=" + context.seed();
    }

    String replayCommand(ExerciseResult exercise) {
        return context.underMaven() ? mavenCommand(exercise) : get("replay.check", exercise.id(), context.seed());
    }

    String location(Location location) {
        return get("location", location.file(), location.line());
    }

    /** A sentence for each question that was graded with a stand-in. */
    List<String> standIns(SubmissionResult result) {
        var sentences = new ArrayList<String>();
        for (ExerciseResult exercise : result.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                if (!question.standIns().isEmpty() && !Triage.isUnwritten(question)) {
                    sentences.add(
                            get("standIn", question.id(), exercise.title(), String.join(", ", question.standIns())));
                }
            }
        }
        return sentences;
    }
}
