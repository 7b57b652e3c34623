package grader.cli.intake;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A name in Moodle's "Download all submissions".
 *
 * @param id the student's or the group's name and number
 * @param file the name of the uploaded file in a download without folders; else empty
 */
record MoodleName(String id, String file) {
    private static final Pattern NAME = Pattern.compile("(?s)(.+?)_assignsubmission_[a-z0-9]+(?:_(.*)|\\.zip)?");

    static Optional<MoodleName> parse(String name) {
        Matcher parts = NAME.matcher(name);
        return name.contains("_assignsubmission_") && !name.startsWith("._") && parts.matches()
                ? Optional.of(new MoodleName(parts.group(1), Objects.toString(parts.group(2), "")))
                : Optional.empty();
    }
}
