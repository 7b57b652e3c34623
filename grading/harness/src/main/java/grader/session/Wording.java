package grader.session;

import grader.kit.Display;
import grader.results.Note;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.text.Language;
import grader.text.Messages;
import java.util.List;

/** The messages that a check can name: its exercise's first, then the lab's, the kit's and the session's. */
final class Wording {
    private final ExerciseSpec exercise;
    private final Language language;

    Wording(ExerciseSpec exercise, Language language) {
        this.exercise = exercise;
        this.language = language;
    }

    String get(String key, Object... arguments) {
        for (String place : List.of(exercise.view().getPackageName(), Rubric.PACKAGE, Display.class.getPackageName())) {
            Messages messages = Messages.of(place, language);
            if (messages.has(key)) {
                return messages.get(key, arguments);
            }
        }
        return Messages.of(Wording.class, language).get(key, arguments);
    }

    Note hint(String id, Object... arguments) {
        return new Note(id, get("hint." + id, arguments));
    }
}
