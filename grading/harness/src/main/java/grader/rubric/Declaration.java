package grader.rubric;

import grader.rewrite.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method of the student's that a view calls, or that has a stand-in.
 *
 * @param question the one that grades it; a view's method that has none bears its own name
 * @param onlyFor the only questions that its stand-in serves; all later ones if empty
 */
public record Declaration(
        Target target,
        String exercise,
        String question,
        @Nullable MethodRef standIn,
        List<String> onlyFor) {

    public String questionKey() {
        return exercise + '/' + question;
    }

    /** Its name in the student's source. */
    public String name() {
        return target.kind() == Target.Kind.CONSTRUCTOR
                ? target.owner().substring(target.owner().lastIndexOf('/') + 1)
                : target.name();
    }

    public boolean standsInFor(String otherQuestion) {
        return standIn != null && (onlyFor.isEmpty() || onlyFor.contains(otherQuestion));
    }
}
