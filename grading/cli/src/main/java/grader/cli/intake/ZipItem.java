package grader.cli.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;

/**
 * A file or a folder in a zip. Folders are worked out on demand, so a very deep name costs nothing until it is walked.
 *
 * @param entries the file itself, or all that the folder holds
 * @param offset where the names of the children start in the entries' paths
 */
record ZipItem(Zip zip, String name, Kind kind, List<Zip.Entry> entries, int offset) implements Item {
    @Override
    public long size() {
        return isFolder() ? 0 : entries.get(0).header().getSize();
    }

    @Override
    public List<Item> children() {
        var children = new ArrayList<Item>();
        var folders = new HashMap<String, List<Zip.Entry>>();
        for (Zip.Entry entry : isFolder() ? entries : List.<Zip.Entry>of()) {
            String path = entry.path();
            int slash = path.indexOf('/', offset);
            if (slash >= 0) {
                folders.computeIfAbsent(path.substring(offset, slash), name -> new ArrayList<>())
                        .add(entry);
            } else if (offset < path.length()) {
                Kind kind = entry.header().isUnixSymlink() ? Kind.LINK : Kind.FILE;
                children.add(new ZipItem(zip, path.substring(offset), kind, List.of(entry), path.length()));
            }
        }
        folders.forEach(
                (name, held) -> children.add(new ZipItem(zip, name, Kind.FOLDER, held, offset + name.length() + 1)));
        children.sort(Comparator.comparing(Item::name));
        return children;
    }

    @Override
    public InputStream open() throws IOException {
        return zip.read(entries.get(0).header());
    }

    /** Whether the file's name had backslashes or led out of the zip. */
    boolean wasRenamed() {
        return !isFolder() && entries.get(0).renamed();
    }
}
