package grader.cli.intake;

import grader.results.Note;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** One student's part of a class, not read yet. */
public final class Upload {
    private final String id;
    private final List<Item> parts;

    /** @param parts several for Moodle, which has one for each file or kind of answer; else several are a clash */
    Upload(String id, List<Item> parts) {
        this.id = id;
        this.parts = parts;
    }

    /** One folder, zip or Java file. */
    public static Upload of(Path path) throws IOException {
        Item item = DiskItem.root(path);
        return new Upload(idOf(item), List.of(item));
    }

    static String idOf(Item item) {
        return MoodleName.parse(item.name())
                .map(MoodleName::id)
                .orElseGet(() -> item.kind() == Item.Kind.FILE ? Names.withoutExtension(item.name()) : item.name());
    }

    public String id() {
        return id;
    }

    /** Whatever is wrong with the upload becomes a flag. */
    public Submission read() {
        var remarks = new Remarks();
        var collector = new Collector(remarks);
        try {
            visitParts(collector, remarks);
        } catch (Limit.Exceeded exceeded) {
            String position = Remarks.show(collector.position());
            return submission(
                    List.of(), messages -> refusal("over-limit", messages, exceeded.describe(messages), position));
        }
        List<SourceFile> files = collector.files();
        if (!files.isEmpty()) {
            return submission(
                    files,
                    messages -> new Submission.Notes(
                            remarks.notes(messages, Remark.Weight.REPAIR),
                            remarks.notes(messages, Remark.Weight.FLAG),
                            remarks.notes(messages, Remark.Weight.UNREAD)));
        }
        if (remarks.areAllRepairs()) {
            collector.otherFiles().forEach(path -> remarks.add(Remark.NO_JAVA_FILE, path));
        }
        return submission(
                files,
                messages -> remarks.areAllRepairs()
                        ? refusal("empty-upload", messages)
                        : new Submission.Notes(
                                List.of(),
                                remarks.notes(messages, Remark.Weight.FLAG, Remark.Weight.UNREAD),
                                List.of()));
    }

    private void visitParts(Collector collector, Remarks remarks) {
        boolean clash = parts.size() > 1
                && parts.stream().anyMatch(part -> MoodleName.parse(part.name()).isEmpty());
        for (Item part : parts) {
            String file = MoodleName.parse(part.name()).map(MoodleName::file).orElse("");
            if (clash) {
                remarks.add(Remark.SAME_ID, part.name());
                collector.visit(part, part.name());
            } else {
                collector.visit(part, file.isEmpty() && !part.isFolder() && !part.isZip() ? part.name() : file);
            }
        }
    }

    private Submission submission(List<SourceFile> files, Function<Messages, Submission.Notes> notes) {
        return new Submission(
                id,
                files,
                notes.apply(Messages.of(Upload.class, Language.FR)),
                notes.apply(Messages.of(Upload.class, Language.EN)));
    }

    private static Submission.Notes refusal(String key, Messages messages, Object... arguments) {
        return new Submission.Notes(List.of(), List.of(new Note(key, messages.get(key, arguments))), List.of());
    }
}
