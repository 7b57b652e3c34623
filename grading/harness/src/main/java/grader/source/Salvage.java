package grader.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What other files can still use of a class whose braces do not match: its members are told apart by indentation. */
public final class Salvage {
    private static final Pattern MEMBER_LINE = Pattern.compile("\n([ \t]*+)(?:public|protected|private|static)\\b");

    private Salvage() {}

    /** The text without the members whose own braces do not match, or with the brace that its class lacks. */
    public static Optional<Outline> of(Outline outline, String className) {
        return outline.type(className)
                .map(type -> type.open() < type.end()
                        ? withoutUnbalanced(outline, starts(outline.code(), type.open() + 1))
                        : new StringBuilder(outline.text())
                                .insert(type.end(), '{')
                                .toString())
                .map(Outline::new)
                .filter(Outline::isBalanced);
    }

    private static List<Integer> starts(String code, int first) {
        var starts = new ArrayList<>(List.of(first));
        int indentation = Integer.MAX_VALUE;
        for (Matcher line = MEMBER_LINE.matcher(code).region(first, code.length()); line.find(); ) {
            if (line.group(1).length() <= indentation) {
                indentation = starts.size() == 1 ? line.group(1).length() : indentation;
                starts.add(line.start());
            }
        }
        return starts;
    }

    private static String withoutUnbalanced(Outline outline, List<Integer> starts) {
        String code = outline.code();
        int last = starts.get(starts.size() - 1);
        int closing = code.lastIndexOf('}');
        boolean classIsClosed = closing >= last && !Mask.isBalanced(code.substring(last));
        int end = classIsClosed ? closing : code.length();
        var edits = new Edits();
        for (int i = 0; i < starts.size(); i++) {
            int to = i + 1 < starts.size() ? starts.get(i + 1) : end;
            if (!Mask.isBalanced(code.substring(starts.get(i), to))) {
                edits.replace(starts.get(i), to, "");
            }
        }
        return edits.applyTo(outline.text()) + (classIsClosed ? "" : "\n}");
    }
}
