package grader.cli.marks;

import grader.results.SubmissionResult;
import java.util.List;
import java.util.regex.Pattern;

/** Finds submissions by their id, their file or folder name, or the name that Moodle gave them. */
final class SubmissionNames {
    private static final Pattern SUFFIX = Pattern.compile("(?i)(_assignsubmission.*|\\.zip|\\.git)/?$");

    private final NameIndex<SubmissionResult> byId;
    private final NameIndex<SubmissionResult> byMoodleName;

    SubmissionNames(List<SubmissionResult> submissions) {
        byId = new NameIndex<>(submissions, SubmissionResult::id);
        byMoodleName = new NameIndex<>(submissions, submission -> MoodleId.nameIn(submission.id()));
    }

    List<SubmissionResult> find(String name) {
        List<SubmissionResult> found = byId.find(name);
        if (found.isEmpty()) {
            found = byId.find(SUFFIX.matcher(name).replaceFirst(""));
        }
        return found.isEmpty() ? byMoodleName.find(name) : found;
    }
}
