package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A file or a folder, on disk or in a zip. Nothing is ever extracted, and no link is followed. */
sealed interface Item permits DiskItem, ZipItem {
    enum Kind {
        FOLDER,
        FILE,
        LINK
    }

    /** In composed Unicode, as macOS stores accents apart from their letter. */
    String name();

    Kind kind();

    /** As declared: a zip may lie. */
    long size();

    /** Sorted by name; none for a file. */
    List<Item> children() throws IOException;

    InputStream open() throws IOException;

    default boolean isFolder() {
        return kind() == Kind.FOLDER;
    }

    default boolean isZip() {
        return kind() == Kind.FILE && Names.extension(name()).equals("zip");
    }

    default boolean isJava() {
        return kind() == Kind.FILE && SourceFile.isJava(name());
    }
}
