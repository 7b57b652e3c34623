package grader.cli.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;

/**
 * A file or a folder in an archive. Folders are worked out on demand, so a very deep name costs nothing until it is walked.
 *
 * @param entries the file itself, or all that the folder holds
 * @param offset where the names of the children start in the entries' paths
 */
record ArchiveItem(String name, Kind kind, List<Archive.Entry> entries, int offset) implements Item {
    static Item folder(String name, List<Archive.Entry> entries) {
        return new ArchiveItem(name, Kind.FOLDER, entries, 0);
    }

    @Override
    public long size() {
        return isFolder() ? 0 : entries.getFirst().size();
    }

    @Override
    public List<Item> children() {
        var children = new ArrayList<Item>();
        var folders = new HashMap<String, List<Archive.Entry>>();
        for (Archive.Entry entry : isFolder() ? entries : List.<Archive.Entry>of()) {
            String path = entry.path();
            int slash = path.indexOf('/', offset);
            if (slash >= 0) {
                folders.computeIfAbsent(path.substring(offset, slash), name -> new ArrayList<>())
                        .add(entry);
            } else if (offset < path.length()) {
                children.add(new ArchiveItem(path.substring(offset), entry.kind(), List.of(entry), path.length()));
            }
        }
        folders.forEach(
                (name, held) -> children.add(new ArchiveItem(name, Kind.FOLDER, held, offset + name.length() + 1)));
        children.sort(Comparator.comparing(Item::name));
        return children;
    }

    @Override
    public InputStream open() throws IOException {
        return entries.getFirst().content().get();
    }

    /** Whether the file's name had backslashes or led out of the archive. */
    boolean wasRenamed() {
        return !isFolder() && entries.getFirst().renamed();
    }
}
