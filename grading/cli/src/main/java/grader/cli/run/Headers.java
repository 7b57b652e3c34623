package grader.cli.run;

import grader.cli.results.Results;
import grader.results.SubmissionResult;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.session.Settings;
import grader.text.Language;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A header is the part of the results that says how they were graded. */
final class Headers {
    private Headers() {}

    static Results of(Rubric rubric, long seed, Language language) {
        List<String> exercises =
                rubric.exercises().stream().map(ExerciseSpec::id).toList();
        return Results.of(seed, language, rubric.version(), exercises, List.of());
    }

    static Settings settings(Results header) {
        return new Settings(header.seedValue(), header.lang(), header.exercises());
    }

    static Results fill(Results header, Collection<SubmissionResult> submissions) {
        return Results.of(header.seedValue(), header.lang(), header.checksVersion(), header.exercises(), submissions)
                .inShard(header.shard())
                .with(header.roster(), header.adjustments());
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
