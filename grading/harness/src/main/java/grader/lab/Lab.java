package grader.lab;

import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;

/** A lab, opened once and then handed on. */
public final class Lab {
    private final Path archive;

    private Lab(Path archive) {
        this.archive = archive;
    }

    /** Opens a lab's folder. */
    public static Lab open(Path folder, Language language) {
        return new Lab(folder);
    }

    /** Opens what {@link #archive} named. */
    public static Lab read(Path archive) {
        return new Lab(archive);
    }

    /** The one file that holds the lab, compiled. */
    public Path archive() {
        return archive;
    }

    public Rubric rubric() {
        return Rubric.load();
    }

    /** A fingerprint of all that decides a mark. */
    public String version() {
        return rubric().version();
    }

    /** The classes that students write, with their packages. */
    public List<String> classNames() {
        return rubric().lab().stream().map(ExerciseSpec::className).toList();
    }
}
