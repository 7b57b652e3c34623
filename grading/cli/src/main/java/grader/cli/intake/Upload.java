package grader.cli.intake;

import grader.results.Note;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** One student's part of a class, not read yet. */
public final class Upload {
    private final String id;
    private final List<Item> parts;
    private final Collection<String> classNames;

    /** @param parts several for Moodle, which has one for each file or kind of answer; else several are a clash */
    Upload(String id, List<Item> parts, Collection<String> classNames) {
        this.id = id;
        this.parts = parts;
        this.classNames = classNames;
    }

    /**
     * One folder, archive or Java file.
     *
     * @param classNames the classes that the lab asks for, by which work is recognised in a file that is not Java
     */
    public static Upload of(Path path, Collection<String> classNames) throws IOException {
        Item item = DiskItem.root(path);
        return new Upload(idOf(item), List.of(item), classNames);
    }

    static String idOf(Item item) {
        String name = FileNames.keptInICloud(item.name()).orElse(item.name());
        return MoodleName.parse(name)
                .map(MoodleName::id)
                .orElseGet(() -> item.kind() == Item.Kind.FILE ? FileNames.withoutExtension(name) : name);
    }

    public String id() {
        return id;
    }

    /** Whatever is wrong with the upload becomes a flag. */
    public Submission read() {
        var remarks = new UploadRemarks();
        var collector = new Collector(remarks, classNames);
        try {
            visitParts(collector, remarks);
            collector.finish();
        } catch (Limit.Exceeded exceeded) {
            String position = UploadRemarks.show(collector.position());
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

    private void visitParts(Collector collector, UploadRemarks remarks) {
        boolean clash = parts.size() > 1
                && parts.stream().anyMatch(part -> MoodleName.parse(part.name()).isEmpty());
        for (Item part : parts) {
            String file = MoodleName.parse(part.name()).map(MoodleName::file).orElse("");
            if (clash) {
                remarks.add(Remark.SAME_ID, part.name());
                collector.visit(part, part.name());
            } else {
                collector.visit(part, file.isEmpty() && !part.isFolder() && !part.isArchive() ? part.name() : file);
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
