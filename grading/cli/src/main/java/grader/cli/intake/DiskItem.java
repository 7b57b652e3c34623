package grader.cli.intake;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** A file or a folder on disk. */
record DiskItem(Path path, String name, Kind kind, long size) implements Item {
    /** A path that the user gave, which may be a link. */
    static DiskItem root(Path given) throws IOException {
        Path real = given.toRealPath();
        return of(real, Objects.toString(given.toAbsolutePath().normalize().getFileName(), "_"));
    }

    private static DiskItem of(Path path, String name) throws IOException {
        var facts = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        Kind kind = facts.isRegularFile() ? Kind.FILE : Kind.LINK; // reading a pipe or a device might never end
        if (facts.isDirectory()) {
            // A Windows junction passes for a folder.
            kind = facts.isOther() && !path.toRealPath().equals(path) ? Kind.LINK : Kind.FOLDER;
        } else if (facts.isOther() && File.separatorChar == '\\') {
            kind = Kind.FILE; // as OneDrive keeps it
        }
        return new DiskItem(path, FileNames.composed(name), kind, facts.size());
    }

    @Override
    public List<Item> children() throws IOException {
        var children = new ArrayList<DiskItem>();
        if (isFolder()) {
            try (DirectoryStream<Path> paths = Files.newDirectoryStream(path)) {
                for (Path child : paths) {
                    children.add(of(child, String.valueOf(child.getFileName())));
                }
            } catch (DirectoryIteratorException e) {
                throw new IOException(e);
            }
        }
        children.sort(Comparator.comparing(DiskItem::name).thenComparing(DiskItem::path));
        return List.copyOf(children);
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }
}
