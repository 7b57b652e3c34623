package grader.cli;

import grader.lab.Lab;
import grader.text.Language;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --lab} option, which every command that grades takes as a {@code @Mixin}. */
public final class LabOption {
    /** The launchers name their checkout in this property. */
    @Option(
            names = "--lab",
            paramLabel = "DIR",
            description = "The lab's folder (default: the current one; for ./grade, the checkout).")
    private Path folder = Path.of(System.getProperty("grade.lab", ""));

    public Path folder() {
        return folder;
    }

    public Lab open(Language language) {
        return Lab.open(folder, language);
    }
}
