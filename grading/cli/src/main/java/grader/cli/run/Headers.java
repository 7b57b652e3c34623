package grader.cli.run;

import grader.cli.results.LabOutline;
import grader.cli.results.Results;
import grader.lab.Lab;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Settings;
import grader.text.Language;
import java.util.List;
import java.util.Optional;

/** A header is the part of the results that says how they were graded. */
final class Headers {
    private Headers() {}

    /** @param rubric the part of the lab's that is graded */
    static Results of(Lab lab, Rubric rubric, long seed, Language language) {
        return Results.of(seed, language, lab.version(), exercisesOf(rubric), List.of())
                .ofLab(outline(lab));
    }

    static LabOutline outline(Lab lab) {
        return LabOutline.of(lab.classNames(), blankResult(lab.rubric(), Language.EN));
    }

    static List<String> exercisesOf(Rubric rubric) {
        return rubric.exercises().stream().map(ExerciseSpec::id).toList();
    }

    /** The rubric, in the form that results give it. */
    static SubmissionResult blankResult(Rubric rubric, Language language) {
        return Scorer.ungraded("", rubric, language, List.of(), List.of());
    }

    static Settings settings(Results header) {
        return new Settings(header.seedValue(), header.lang(), header.exercises());
    }

    /** The key of the message that names what keeps these results from being put together. */
    static Optional<String> difference(Results one, Results other) {
        if (one.seedValue() != other.seedValue()) {
            return Optional.of("differs.seed");
        }
        if (one.lang() != other.lang()) {
            return Optional.of("differs.lang");
        }
        if (!one.checksVersion().equals(other.checksVersion())) {
            return Optional.of("differs.checks");
        }
        return one.exercises().equals(other.exercises()) ? Optional.empty() : Optional.of("differs.exercises");
    }
}
