package grader.student;

import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** The points of each question at the last save, to say what the next one gains or loses. */
final class LastScore {
    /** Where one JVM of the watch leaves it for the next. */
    static final String FILE = "target/watch.properties";

    private static final String SAVES = "saves";

    private final Properties hundredths = new Properties();

    static LastScore of(SubmissionResult result) {
        var score = new LastScore();
        for (ExerciseResult exercise : result.exercises()) {
            for (QuestionResult question : exercise.questions()) {
                score.hundredths.setProperty(
                        key(exercise, question),
                        String.valueOf(question.points().hundredths()));
            }
        }
        return score;
    }

    static LastScore load(Path project) throws IOException {
        var score = new LastScore();
        if (Files.exists(project.resolve(FILE))) {
            try (InputStream file = Files.newInputStream(project.resolve(FILE))) {
                score.hundredths.load(file);
            }
        }
        return score;
    }

    void store(Path project, Saves saves) throws IOException {
        hundredths.setProperty(SAVES, saves.state());
        Files.createDirectories(project.resolve("target"));
        try (OutputStream file = Files.newOutputStream(project.resolve(FILE))) {
            hundredths.store(file, null);
        }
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
