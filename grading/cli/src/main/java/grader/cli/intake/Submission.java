package grader.cli.intake;

import grader.results.Note;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;

/**
 * What a student handed in, as plain data. It has its notes in both languages, as it may be graded again in the other
 * when the upload itself is gone.
 *
 * @param files none if there is nothing to grade, and then a flag says why
 */
public record Submission(String id, List<SourceFile> files, Notes french, Notes english) {
    /** @param unread what might hold work and could not be read: a flag, unless the rest earns full marks */
    public record Notes(List<Note> repairs, List<Note> flags, List<Note> unread) {}

    public Notes notes(Language language) {
        return language == Language.FR ? french : english;
    }
}
