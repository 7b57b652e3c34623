package grader.rubric;

import grader.text.Language;
import grader.text.Messages;
import java.util.Collection;
import java.util.Optional;

/** What stops any grading before it starts, as a sentence for whoever asked for it. */
public final class Prerequisites {
    private Prerequisites() {}

    public static Optional<String> missingCompiler(Language language) {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent()
                ? Optional.empty()
                : say(language, "noCompiler", System.getProperty("java.home"));
    }

    public static Optional<String> unknownExercise(Rubric rubric, Collection<String> ids, Language language) {
        try {
            rubric.only(ids);
            return Optional.empty();
        } catch (UnknownExerciseException e) {
            return say(language, "unknownExercise", e.id(), String.join(", ", e.known()));
        }
    }

    private static Optional<String> say(Language language, String key, Object... arguments) {
        return Optional.of(Messages.of(Prerequisites.class, language).get(key, arguments));
    }
}
