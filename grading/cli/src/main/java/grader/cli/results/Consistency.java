package grader.cli.results;

import com.google.gson.JsonParseException;
import grader.results.ExerciseResult;
import grader.results.Scored;
import grader.results.SubmissionResult;
import java.util.HashSet;
import java.util.List;

/** What every view takes for granted about stored results. */
final class Consistency {
    private Consistency() {}

    static Results checked(Results results) {
        require(results.schema() >= 1, "schema", results.schema());
        results.seedValue();
        Results.Shard shard = results.shard();
        if (shard != null) {
            require(shard.index() >= 1 && shard.index() <= shard.count(), "shard", shard);
        }
        var ids = new HashSet<String>();
        for (SubmissionResult submission : results.submissions()) {
            require(ids.add(submission.id()), "repeated submission", submission.id());
            require(submission.maxPoints().hundredths() > 0 && addsUp(submission), "points of", submission.id());
            require(sameRubric(submission, results.submissions().get(0)), "rubric of", submission.id());
        }
        return results;
    }

    private static boolean addsUp(Scored scored) {
        List<? extends Scored> parts = partsOf(scored);
        if (parts.isEmpty()) {
            return scored.points().hundredths() >= 0 && scored.points().compareTo(scored.maxPoints()) <= 0;
        }
        long points = 0;
        for (Scored part : parts) {
            if (!addsUp(part)) {
                return false;
            }
            points += part.points().hundredths();
        }
        return points == scored.points().hundredths();
    }

    private static boolean sameRubric(Scored one, Scored other) {
        List<? extends Scored> parts = partsOf(one);
        List<? extends Scored> otherParts = partsOf(other);
        boolean same = one.maxPoints().compareTo(other.maxPoints()) == 0 && parts.size() == otherParts.size();
        for (int i = 0; same && i < parts.size(); i++) {
            same = parts.get(i).id().equals(otherParts.get(i).id()) && sameRubric(parts.get(i), otherParts.get(i));
        }
        return same;
    }

    private static List<? extends Scored> partsOf(Scored scored) {
        if (scored instanceof SubmissionResult submission) {
            return submission.exercises();
        }
        return scored instanceof ExerciseResult exercise ? exercise.questions() : List.of();
    }

    private static void require(boolean holds, String what, Object value) {
        if (!holds) {
            throw new JsonParseException(what + " " + value);
        }
    }
}
