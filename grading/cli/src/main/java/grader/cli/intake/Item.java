package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A file or a folder, on disk or in an archive. No name in an archive ever reaches the disk, and no link is followed. */
sealed interface Item permits DiskItem, ArchiveItem {
    enum Kind {
        FOLDER,
        FILE,
        LINK
    }

    /** In composed Unicode, as macOS stores accents apart from their letter. */
    String name();

    Kind kind();

    /** As declared: an archive may lie. */
    long size();

    /** Sorted by name; none for a file. */
    List<Item> children() throws IOException;

    InputStream open() throws IOException;

    /** Its first bytes, up to that many. */
    default byte[] read(int most) throws IOException {
        try (InputStream stream = open()) {
            return stream.readNBytes(most);
        }
    }

    /** The file or folder down that path of names, if no link is on the way. */
    default Optional<Item> at(String... names) throws IOException {
        Optional<Item> found = Optional.of(this);
        for (int i = 0; i < names.length && found.isPresent(); i++) {
            String name = names[i];
            found = found.get().children().stream()
                    .filter(child -> child.name().equals(name) && child.kind() != Kind.LINK)
                    .findFirst();
        }
        return found;
    }

    default boolean isFolder() {
        return kind() == Kind.FOLDER;
    }

    default boolean isArchive() {
        return kind() == Kind.FILE && FileNames.isArchive(name());
    }

    default boolean isJava() {
        return kind() == Kind.FILE && SourceFile.isJava(name());
    }
}
