package grader.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a text that leave every line at its number. Offsets are those of the unchanged text. */
public final class Edits {
    private record Edit(int from, int to, int at, String code) {}

    private final List<Edit> edits = new ArrayList<>();

    /** Erases that range but for its line feeds, and writes one line of code where {@code at} was. */
    public void replace(int from, int to, int at, String code) {
        edits.add(new Edit(from, to, at, code));
    }

    public void replace(int from, int to, String code) {
        replace(from, to, from, code);
    }

    public void replace(Member member, String code) {
        replace(member.start(), member.end(), code);
    }

    public void insert(int at, String code) {
        replace(at, at, code);
    }

    public boolean isEmpty() {
        return edits.isEmpty();
    }

    /** Of two edits that overlap, the one that starts first is made. */
    public String applyTo(String text) {
        edits.sort(Comparator.comparingInt(Edit::from));
        var edited = new StringBuilder(text.length());
        int done = 0;
        for (Edit edit : edits) {
            if (edit.from >= done) {
                edited.append(text, done, edit.from);
                edited.append(lineFeeds(text, edit.from, edit.at)).append(edit.code);
                edited.append(lineFeeds(text, edit.at, edit.to));
                done = edit.to;
            }
        }
        return edited.append(text, done, text.length()).toString();
    }

    private static String lineFeeds(String text, int from, int to) {
        return "\n".repeat((int)
                text.substring(from, to).chars().filter(c -> c == '\n').count());
    }
}
