package grader.cli.results;

import grader.results.SubmissionResult;
import grader.text.Language;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found, as {@code results.json} stores it. A component added later must be {@code @Nullable} or get a
 * default, so that older files keep opening.
 *
 * @param seed a whole number, as text because JSON readers round large numbers
 * @param checksVersion the fingerprint of the checks
 * @param exercises the ids of the exercises that were graded
 * @param shard which part of the class this is; null for a whole class
 * @param lab null in the results of version 1.0
 * @param work the {@link Work} of each submission, by id
 * @param submissions the automatic marks, sorted by id
 */
public record Results(
        int schema,
        String seed,
        Language lang,
        String checksVersion,
        List<String> exercises,
        @Nullable Shard shard,
        @Nullable LabOutline lab,
        List<RosterRow> roster,
        List<Adjustment> adjustments,
        List<HandMark> handMarks,
        Map<String, String> work,
        List<SubmissionResult> submissions) {
    public static final int SCHEMA = 1;

    /** The results of version 1.0 have no points given by hand, and no fingerprints of the work. */
    public Results {
        handMarks = Objects.requireNonNullElse(handMarks, List.of());
        work = new TreeMap<>(Objects.requireNonNullElse(work, Map.of()));
    }

    /** The results of a whole class, with no roster and no adjustment. */
    public static Results of(
            long seed,
            Language lang,
            String checksVersion,
            List<String> exercises,
            Collection<SubmissionResult> submissions) {
        return new Results(
                        SCHEMA,
                        Long.toString(seed),
                        lang,
                        checksVersion,
                        exercises,
                        null,
                        null,
                        List.of(),
                        List.of(),
                        List.of(),
                        Map.of(),
                        List.of())
                .withSubmissions(submissions);
    }

    public Results inShard(@Nullable Shard newShard) {
        return new Results(
                schema,
                seed,
                lang,
                checksVersion,
                exercises,
                newShard,
                lab,
                roster,
                adjustments,
                handMarks,
                work,
                submissions);
    }

    public Results ofLab(LabOutline newLab) {
        return new Results(
                schema,
                seed,
                lang,
                checksVersion,
                exercises,
                shard,
                newLab,
                roster,
                adjustments,
                handMarks,
                work,
                submissions);
    }

    public Results with(List<RosterRow> newRoster, List<Adjustment> newAdjustments) {
        return new Results(
                schema,
                seed,
                lang,
                checksVersion,
                exercises,
                shard,
                lab,
                newRoster,
                newAdjustments,
                handMarks,
                work,
                submissions);
    }

    public Results withHandMarks(List<HandMark> newMarks) {
        return new Results(
                schema,
                seed,
                lang,
                checksVersion,
                exercises,
                shard,
                lab,
                roster,
                adjustments,
                newMarks,
                work,
                submissions);
    }

    public Results withWork(Map<String, String> newWork) {
        return new Results(
                schema,
                seed,
                lang,
                checksVersion,
                exercises,
                shard,
                lab,
                roster,
                adjustments,
                handMarks,
                newWork,
                submissions);
    }

    public Results withSubmissions(Collection<SubmissionResult> newSubmissions) {
        List<SubmissionResult> sorted = newSubmissions.stream()
                .sorted(Comparator.comparing(SubmissionResult::id))
                .toList();
        return new Results(
                schema, seed, lang, checksVersion, exercises, shard, lab, roster, adjustments, handMarks, work, sorted);
    }

    public long seedValue() {
        return Long.parseLong(seed);
    }

    /** Empty only for results of version 1.0 that have no submission. */
    public Optional<LabOutline> outline() {
        return Optional.ofNullable(lab)
                .or(() -> submissions.stream().findFirst().map(sample -> LabOutline.of(List.of(), sample)));
    }

    public String workOf(SubmissionResult submission) {
        String stored = work.get(submission.id());
        return stored == null ? Work.of(submission) : stored;
    }

    /** Whether a decision made for that work holds for this submission: a file that is not graded may have been added. */
    public boolean isCurrent(String earlierWork, SubmissionResult submission) {
        return earlierWork.equals(workOf(submission))
                || !submission.sources().isEmpty() && earlierWork.equals(Work.of(submission));
    }

    /** Part {@code index} of {@code count}, from 1. */
    public record Shard(int index, int count) {
        @Override
        public String toString() {
            return index + "/" + count;
        }
    }
}
