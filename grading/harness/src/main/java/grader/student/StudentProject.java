package grader.student;

import grader.author.LabFolder;
import grader.lab.Lab;
import grader.lab.LabException;
import grader.lab.Section;
import grader.report.ReportContext;
import grader.results.Note;
import grader.results.Points;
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
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A student's folder, with the lab and the options that it is graded by. */
final class StudentProject {
    private final Path folder;
    private final Messages messages;
    private final Language language;
    private final long seed;
    private final List<String> questions;
    private final boolean handsIn;
    private final Lab lab;
    private final Rubric rubric;
    private final Grader grader;
    private boolean jvmIsUnfit;

    /** @throws Refusal if an option is wrong, or this JVM cannot grade */
    StudentProject(Path folder, BuildOptions options) {
        this.folder = folder;
        messages = options.messages();
        language = options.language();
        options.requireKnownLanguage();
        seed = options.seed();
        questions = options.question().stream().toList();
        handsIn = options.isOn("zip");
        refuseFor(Prerequisites.missingCompiler(language));
        lab = open(options);
        refuseFor(Prerequisites.unknownExercise(lab.rubric(), options.exercises(), language));
        Rubric ofTheExercises = lab.rubric().only(options.exercises());
        rubric = ofTheExercises.onlyQuestions(questions);
        if (!questions.isEmpty() && rubric.exercises().isEmpty()) {
            throw new Refusal(messages.get("unknownQuestion", questions.getFirst()));
        }
        grader = new Grader(lab, _ -> jvmIsUnfit = true);
    }

    private static Lab open(BuildOptions options) {
        Optional<String> checkout = options.labFolder();
        if (checkout.isEmpty()) {
            return Lab.read(TestClassPath.harness())
                    .withLibraries(
                            TestClassPath.named(options.list(Score.LIBRARIES)),
                            TestClassPath.named(options.list(Score.STUDENT_LIBRARIES)));
        }
        try {
            return LabFolder.open(Path.of(checkout.get()), options.language());
        } catch (LabException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    private static void refuseFor(Optional<String> obstacle) {
        if (obstacle.isPresent()) {
            throw new Refusal(obstacle.get());
        }
    }

    Path folder() {
        return folder;
    }

    Messages messages() {
        return messages;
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
        return lab.sources(Section.TEST_SOURCES).stream().map(SourceFile::path).toList();
    }

    List<SourceFile> read() {
        try {
            return SourceFile.under(folder);
        } catch (UnreadableProjectException e) {
            throw new Refusal(e.describe(language));
        }
    }

    SubmissionResult grade(List<SourceFile> files, List<String> exercises) {
        return grade(files, new Settings(seed, language, exercises, questions, null));
    }

    /** Runs only the case on which a question failed last time, so that a breakpoint stops there and nowhere else. */
    SubmissionResult replay(List<SourceFile> files, String questionKey) {
        Optional<String> failed = FailedCases.of(folder, questionKey);
        return failed.map(onlyCase -> gradeOne(files, questionKey, onlyCase))
                .filter(result -> FailedCases.of(folder, questionKey).isPresent())
                .orElseGet(() -> gradeOne(files, questionKey, null));
    }

    private SubmissionResult gradeOne(List<SourceFile> files, String questionKey, @Nullable String onlyCase) {
        return grade(files, new Settings(seed, language, List.of(), List.of(questionKey), onlyCase));
    }

    private SubmissionResult grade(List<SourceFile> files, Settings settings) {
        Rubric chosen = settings.choose(lab.rubric());
        Findings findings = grader.grade(files, settings, Set.of());
        FailedCases.update(folder, chosen, findings);
        Rubric run = settings.onlyCase() == null
                ? chosen
                : chosen.keeping(check -> findings.checks().containsKey(check.key()));
        String name = String.valueOf(folder.getFileName());
        return Scorer.score(name, run, language, handsIn ? findings : asABeginning(findings), List.of(), List.of());
    }

    /** The untouched skeleton is a mistake to hand in, but it is where every student starts. */
    private static Findings asABeginning(Findings findings) {
        List<Note> flags = findings.flags().stream()
                .filter(flag -> !flag.id().equals("only-skeleton"))
                .toList();
        return new Findings(findings.checks(), findings.files(), findings.repairs(), flags, findings.sources());
    }

    /** Whether student code was given up inside the JDK, where it may still be running. */
    boolean jvmIsUnfit() {
        return jvmIsUnfit;
    }

    /** The points that the student cannot see belong to the whole lab, so the report of a part leaves them out. */
    ReportContext context() {
        boolean whole = rubric.exercises().equals(lab.rubric().exercises());
        return new ReportContext(language, seed, lab.version(), true, List.of())
                .withUnseenPoints(whole ? rubric.unseenPoints() : Points.ZERO);
    }
}
