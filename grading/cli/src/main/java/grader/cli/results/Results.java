package grader.cli.results;

import grader.results.SubmissionResult;
import grader.text.Language;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found, as {@code results.json} stores it. A component added later must be {@code @Nullable}, so that
 * older files keep opening.
 *
 * @param seed a whole number, as text because JSON readers round large numbers
 * @param checksVersion the fingerprint of the checks
 * @param exercises the ids of the exercises that were graded
 * @param shard which part of the class this is; null for a whole class
 * @param submissions the automatic marks, sorted by id
 */
public record Results(
        int schema,
        String seed,
        Language lang,
        String checksVersion,
        List<String> exercises,
        @Nullable Shard shard,
        List<RosterRow> roster,
        List<Adjustment> adjustments,
        List<SubmissionResult> submissions) {
    public static final int SCHEMA = 1;

    /** The results of a whole class, with no roster and no adjustment. */
    public static Results of(
            long seed,
            Language lang,
            String checksVersion,
            List<String> exercises,
            Collection<SubmissionResult> submissions) {
        List<SubmissionResult> sorted = submissions.stream()
                .sorted(Comparator.comparing(SubmissionResult::id))
                .toList();
        return new Results(
                SCHEMA, Long.toString(seed), lang, checksVersion, exercises, null, List.of(), List.of(), sorted);
    }

    public Results inShard(@Nullable Shard newShard) {
        return new Results(schema, seed, lang, checksVersion, exercises, newShard, roster, adjustments, submissions);
    }

    public Results with(List<RosterRow> newRoster, List<Adjustment> newAdjustments) {
        return new Results(schema, seed, lang, checksVersion, exercises, shard, newRoster, newAdjustments, submissions);
    }

    public long seedValue() {
        return Long.parseLong(seed);
    }

    /** Part {@code index} of {@code count}, from 1. */
    public record Shard(int index, int count) {
        @Override
        public String toString() {
            return index + "/" + count;
        }
    }
}
