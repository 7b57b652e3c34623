package grader.junit;

import grader.session.Session;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The session of the project in the working directory, which Surefire or an IDE grades. */
final class ProjectSession {
    /** Read before a session pins the locale. */
    private static final Language OF_THE_SYSTEM = Language.of(Locale.getDefault());

    private static @Nullable Session session;

    private ProjectSession() {}

    static Path folder() {
        return Path.of(System.getProperty("basedir", "")).toAbsolutePath();
    }

    static synchronized Session get() {
        if (session == null) {
            session = Session.of(SourceFile.under(folder()), settings());
        }
        return session;
    }

    private static Settings settings() {
        return new Settings(
                property("seed").map(Long::parseLong).orElse(Settings.DEFAULT_SEED),
                property("lang").flatMap(Language::parse).orElse(OF_THE_SYSTEM),
                property("exercise").map(ids -> List.of(ids.split("\\s*,\\s*"))).orElse(List.of()));
    }

    private static Optional<String> property(String name) {
        return Optional.ofNullable(System.getProperty(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
