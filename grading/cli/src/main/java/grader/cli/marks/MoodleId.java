package grader.cli.marks;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The id of a submission that came from Moodle.
 *
 * @param number a participant's, or a group's
 */
public record MoodleId(String name, String number) {
    private static final Pattern FORM = Pattern.compile("(.+?)_(\\d+)(_assignsubmission.*)?", Pattern.DOTALL);

    public static Optional<MoodleId> parse(String id) {
        Matcher form = FORM.matcher(id);
        return form.matches() ? Optional.of(new MoodleId(form.group(1), form.group(2))) : Optional.empty();
    }

    /** The name alone, if the id has Moodle's form. */
    public static String nameIn(String id) {
        return parse(id).map(MoodleId::name).orElse(id);
    }

    @Override
    public String toString() {
        return name + '_' + number;
    }
}
