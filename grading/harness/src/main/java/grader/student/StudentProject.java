package grader.student;

import grader.author.LabFolder;
import grader.lab.Lab;
import grader.report.ReportContext;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.rubric.Prerequisites;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.source.UnreadableProjectException;
import grader.text.Language;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A student's folder, with the lab and the options that it is graded by. */
final class StudentProject {
    private final Path folder;
    private final BuildOptions options;
    private final Language language;
    private final long seed;
    private final Lab lab;
    private final Rubric rubric;
    private final Grader grader;
    private boolean jvmIsUnfit;

    /** @throws Refusal if an option is wrong, or this JVM cannot grade */
    StudentProject(Path folder, BuildOptions options) {
        this.folder = folder;
        this.options = options;
        language = options.language();
        options.requireKnownLanguage();
        seed = options.seed();
        Prerequisites.missingCompiler(language).ifPresent(sentence -> {
            throw new Refusal(sentence);
        });
        lab = options.labFolder()
                .map(labFolder -> LabFolder.open(Path.of(labFolder), language))
                .orElseGet(() -> Lab.read(Libraries.harness()));
        Prerequisites.unknownExercise(lab.rubric(), options.exercises(), language)
                .ifPresent(sentence -> {
                    throw new Refusal(sentence);
                });
        rubric = lab.rubric().only(options.exercises());
        grader = new Grader(lab, _ -> jvmIsUnfit = true);
    }

    Path folder() {
        return folder;
    }

    Messages messages() {
        return options.messages();
    }

    Rubric rubric() {
        return rubric;
    }

    List<String> exercises() {
        return rubric.exercises().stream().map(ExerciseSpec::id).toList();
    }

    List<String> classesOf(String exercise) {
        return lab.classesOf(exercise);
    }

    /** The paths, by package, of the lab's tests that the student was given to read. */
    List<String> visibleTests() {
        return List.of();
    }

    List<SourceFile> read() {
        try {
            return SourceFile.under(folder);
        } catch (UnreadableProjectException e) {
            throw new Refusal(e.describe(language));
        }
    }

    SubmissionResult grade(List<SourceFile> files, List<String> exercises) {
        Findings findings = grader.grade(files, new Settings(seed, language, exercises), Set.of());
        String name = String.valueOf(folder.getFileName());
        return Scorer.score(name, rubric.only(exercises), language, findings, List.of(), List.of());
    }

    /** Whether student code was given up inside the JDK, where it may still be running. */
    boolean jvmIsUnfit() {
        return jvmIsUnfit;
    }

    ReportContext context() {
        return new ReportContext(language, seed, lab.version(), true, List.of());
    }
}
