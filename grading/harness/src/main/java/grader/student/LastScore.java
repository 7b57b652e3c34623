package grader.student;

import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** The points of each question at the last save, to say what the next one gains or loses. */
final class LastScore {
    /** Where one JVM of the watch leaves it for the next. */
    static final String FILE = "target/watch.properties";

    private static final String SAVES = "saves";

    private final Properties hundredths;

    private LastScore(Properties hundredths) {
        this.hundredths = hundredths;
    }

    static LastScore of(SubmissionResult result) {
        var hundredths = new Properties();
        for (ExerciseResult exercise : result.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                hundredths.setProperty(
                        key(exercise, question),
                        String.valueOf(question.points().hundredths()));
            }
        }
        return new LastScore(hundredths);
    }

    static LastScore load(Path project) {
        return new LastScore(Memo.read(project.resolve(FILE)));
    }

    /** Whether it could be written. */
    boolean store(Path project, Saves saves) {
        hundredths.setProperty(SAVES, saves.state());
        return Memo.write(project.resolve(FILE), hundredths);
    }

    boolean isOf(Saves saves) {
        return saves.state().equals(hundredths.getProperty(SAVES));
    }

    /** A line for the gains and one for the losses, then the score; nothing at the first grading. */
    List<String> changesTo(SubmissionResult result, Messages messages) {
        if (hundredths.isEmpty()) {
            return List.of();
        }
        Language language = messages.language();
        var gained = new ArrayList<String>();
        var lost = new ArrayList<String>();
        for (ExerciseResult exercise : result.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                var before = new Points(Long.parseLong(hundredths.getProperty(key(exercise, question), "0")));
                Points change = question.points().minus(before);
                if (change.hundredths() > 0) {
                    gained.add(key(exercise, question) + " +" + change.format(language));
                } else if (change.hundredths() < 0) {
                    lost.add(key(exercise, question) + ' ' + change.format(language));
                }
            }
        }
        var lines = new ArrayList<String>();
        if (!gained.isEmpty()) {
            lines.add(messages.get("watch.gained", String.join(", ", gained)));
        }
        if (!lost.isEmpty()) {
            lines.add(messages.get("watch.lost", String.join(", ", lost)));
        }
        lines.add(messages.get(
                lines.isEmpty() ? "watch.same" : "watch.now",
                result.points().format(language),
                result.maxPoints().format(language)));
        return lines;
    }

    private static String key(ExerciseResult exercise, QuestionResult question) {
        return exercise.id() + '/' + question.id();
    }
}
