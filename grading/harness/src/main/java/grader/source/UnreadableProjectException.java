package grader.source;

import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;

/** A project is past a limit, or one of its Java files cannot be read. */
public final class UnreadableProjectException extends RuntimeException {
    private final String key;
    private final String path;
    private final long limit;

    UnreadableProjectException(String key, String path, long limit) {
        this.key = key;
        this.path = Visible.line(path);
        this.limit = limit;
    }

    public String describe(Language language) {
        return Messages.of(UnreadableProjectException.class, language).get(key, path, limit);
    }

    @Override
    public String getMessage() {
        return describe(Language.EN);
    }
}
