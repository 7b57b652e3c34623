package grader.cli.options;

import grader.author.LabFolder;
import grader.lab.Defect;
import grader.lab.Lab;
import grader.lab.LabException;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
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
        return LabFolder.open(folder, language);
    }

    /** @throws LabException if a defect of the lab would give wrong marks */
    public Lab openSound(Language language) {
        Lab lab = open(language);
        List<String> blocking = defectsOf(lab, language);
        if (!blocking.isEmpty()) {
            throw new LabException(blocking);
        }
        return lab;
    }

    /** What would give wrong marks, as sentences for the lab's author. */
    public static List<String> defectsOf(Lab lab, Language language) {
        return lab.index().defects().stream()
                .filter(Defect::blocking)
                .map(defect -> defect.text().in(language))
                .toList();
    }
}
