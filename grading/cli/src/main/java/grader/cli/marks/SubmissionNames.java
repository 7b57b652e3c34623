package grader.cli.marks;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds submissions by their id, their file or folder name, or the name that Moodle gave them. */
public final class SubmissionNames<T> {
    private static final Pattern SUFFIX =
            Pattern.compile("(?i)(_assignsubmission.*|\\.(zip|git|jar|7z|tgz|tar\\.gz))/?$");

    private final NameIndex<T> byId;
    private final NameIndex<T> byMoodleName;

    public SubmissionNames(Collection<T> submissions, Function<T, String> idOf) {
        byId = new NameIndex<>(submissions, idOf);
        byMoodleName = new NameIndex<>(submissions, idOf.andThen(MoodleId::nameIn));
    }

    public List<T> find(String name) {
        List<T> found = byId.find(name);
        if (found.isEmpty()) {
            found = byId.find(SUFFIX.matcher(name).replaceFirst(""));
        }
        return found.isEmpty() ? byMoodleName.find(name) : found;
    }
}
