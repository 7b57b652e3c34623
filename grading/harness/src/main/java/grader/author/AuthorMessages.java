package grader.author;

import grader.lab.LabException;
import grader.results.Location;
import grader.rubric.Words;
import grader.text.Language;
import grader.text.Messages;

/** What is said to a lab's author. */
record AuthorMessages(Language language) {
    static Words words(Location at, String key, Object... arguments) {
        return Words.of(language -> new AuthorMessages(language).sentence(at, key, arguments));
    }

    LabException refusal(String key, Object... arguments) {
        return new LabException(Messages.of(AuthorMessages.class, language).get(key, arguments));
    }

    LabException refusal(Location at, String key, Object... arguments) {
        return new LabException(sentence(at, key, arguments));
    }

    String sentence(Location at, String key, Object... arguments) {
        return at.file() + ':' + at.line() + ": "
                + Messages.of(AuthorMessages.class, language).get(key, arguments);
    }
}
