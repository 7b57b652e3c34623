package lab;

import static java.util.stream.Collectors.joining;

import grader.author.LabFolder;
import grader.results.ExerciseResult;
import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Grades submissions in this JVM. */
final class Lab {
    static final Path ROOT = Path.of("..", "..");
    static final List<SourceFile> REFERENCE = SourceFile.under(ROOT.resolve("reference/src/main/java"));
    static final List<SourceFile> SKELETON = SourceFile.under(ROOT.resolve("student-template/src/main/java"));

    static final grader.lab.Lab OPENED = LabFolder.open(ROOT, Language.EN);
    static final Rubric RUBRIC = OPENED.rubric();

    private static final Grader GRADER = new Grader(OPENED, step -> {
        throw new AssertionError("Exhausted: " + step);
    });

    private Lab() {}

    static SubmissionResult grade(List<SourceFile> files, long seed, Language language, List<String> exercises) {
        Findings findings = GRADER.grade(files, new Settings(seed, language, exercises), Set.of());
        return Scorer.score("sample", RUBRIC.only(exercises), language, findings, List.of(), List.of());
    }

    static ExerciseResult grade(Sample sample, long seed, Language language) {
        List<String> exercise = RUBRIC.lab().stream()
                .filter(spec -> spec.classes().getFirst().equals("td/" + sample.exerciseClass()))
                .map(ExerciseSpec::id)
                .toList();
        return grade(sample.files(), seed, language, exercise).exercises().get(0);
    }

    /** Each question that lost points, with its hints in braces and what to fix first after a {@code <}. */
    static String verdict(ExerciseResult result) {
        return result.questions().stream()
                .filter(question -> !question.isFull())
                .map(question -> question.id()
                        + question.failedChecks().stream()
                                .map(FailedCheck::failure)
                                .map(Lab::advice)
                                .distinct()
                                .collect(joining()))
                .collect(joining(" "));
    }

    private static String advice(Failure failure) {
        if (failure.hint() != null) {
            return "{" + failure.hint().id() + "}";
        }
        return failure.fixFirst() == null ? "" : "<" + failure.fixFirst();
    }
}
