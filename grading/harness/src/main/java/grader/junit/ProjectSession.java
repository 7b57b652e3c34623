package grader.junit;

import grader.rubric.Prerequisites;
import grader.session.Session;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.source.UnreadableProjectException;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The session of the project in the working directory, which Surefire or an IDE grades. */
final class ProjectSession {
    /** Read before a session pins the locale. */
    private static final Language OF_THE_SYSTEM = Language.of(Locale.getDefault());

    private static @Nullable Session session;
    private static @Nullable Refusal refusal;

    /** Why nothing can be graded, in a sentence for the student. */
    static final class Refusal extends RuntimeException {
        private Refusal(String sentence) {
            super(Visible.line(sentence), null, false, false);
        }
    }

    private ProjectSession() {}

    static Path folder() {
        return Path.of(System.getProperty("basedir", "")).toAbsolutePath();
    }

    static Language language() {
        return property("lang").flatMap(Language::parse).orElse(OF_THE_SYSTEM);
    }

    static synchronized Session get() {
        if (refusal != null) {
            throw refusal;
        }
        if (session == null) {
            try {
                session = open();
            } catch (Refusal first) {
                refusal = first;
                throw first;
            }
        }
        return session;
    }

    private static Session open() {
        if (property("lang").filter(code -> Language.parse(code).isEmpty()).isPresent()) {
            throw refuse("badLanguage");
        }
        List<String> exercises = property("exercise")
                .or(ProjectSession::exercisesOfTheHandout)
                .map(ids -> List.of(ids.split("\\s*,\\s*")))
                .orElse(List.of());
        Optional<String> obstacle = Prerequisites.missingCompiler(language())
                .or(() -> Prerequisites.unknownExercise(exercises, language()));
        if (obstacle.isPresent()) {
            throw new Refusal(obstacle.get());
        }
        try {
            return Session.of(SourceFile.under(folder()), new Settings(seed(), language(), exercises));
        } catch (UnreadableProjectException e) {
            throw new Refusal(e.describe(language()));
        }
    }

    private static long seed() {
        try {
            return property("seed").map(Long::parseLong).orElse(Settings.DEFAULT_SEED);
        } catch (NumberFormatException e) {
            throw refuse("badSeed");
        }
    }

    /** A handout's jar names its exercises, so that the choice holds in every IDE too. */
    private static Optional<String> exercisesOfTheHandout() {
        var handout = new Properties();
        try (InputStream file = ProjectSession.class.getResourceAsStream("/handout.properties")) {
            if (file != null) {
                handout.load(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.ofNullable(handout.getProperty("exercise"));
    }

    private static Optional<String> property(String name) {
        return Optional.ofNullable(System.getProperty(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    private static Refusal refuse(String key) {
        return new Refusal(Messages.of(ProjectSession.class, language()).get(key));
    }
}
