package grader.cli.intake;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.jgit.internal.storage.io.BlockSource;
import org.eclipse.jgit.internal.storage.reftable.MergedReftable;
import org.eclipse.jgit.internal.storage.reftable.RefCursor;
import org.eclipse.jgit.internal.storage.reftable.ReftableReader;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;

/** The branches, tags and stashes of a {@code .git} folder, in any of the ways that Git stores them. */
final class GitRefs {
    private static final String SYMBOLIC = "ref: ";
    private static final int FILE_BYTES = 1 << 20;

    /** By full name: an object's id, or {@link #SYMBOLIC} and another name. */
    private final Map<String, String> targets = new TreeMap<>();

    private final Limit.Meter bytes;

    GitRefs(Item git, Limit.Meter bytes) throws IOException {
        this.bytes = bytes;
        Optional<Item> tables = git.at("reftable");
        if (tables.isPresent()) {
            readTables(tables.get());
            return;
        }
        for (String line : lines(git, "packed-refs")) {
            String[] words = line.split(" ", 2);
            if (words.length == 2 && !line.startsWith("#")) {
                targets.put(words[1], words[0]);
            }
        }
        for (String name : List.of("HEAD", "refs")) {
            for (Item item : git.at(name).stream().toList()) {
                readLoose(item, name, 0);
            }
        }
        // Only the last stash has a name. Each line of its log gives the old id, then the new.
        List<String> stashes = lines(git, "logs", "refs", "stash").reversed();
        for (int i = 1; i < stashes.size(); i++) {
            targets.put("refs/stash@{" + i + "}", stashes.get(i).split(" ")[1]);
        }
    }

    /** The id of the commit that is checked out; empty if there is none. */
    String head() {
        String head = targets.getOrDefault("HEAD", "");
        return head.startsWith(SYMBOLIC) ? targets.getOrDefault(head.substring(SYMBOLIC.length()), "") : head;
    }

    /** Those that name anything else, with its id. */
    Map<String, String> others() {
        var others = new TreeMap<>(targets);
        String head = head();
        others.values().removeIf(target -> target.startsWith(SYMBOLIC) || target.equals(head));
        others.keySet().removeIf(name -> !name.startsWith("refs/"));
        return others;
    }

    private void readLoose(Item item, String name, int depth) throws IOException {
        Limit.FOLDER_DEPTH.check(depth);
        if (item.kind() == Item.Kind.FILE) {
            targets.put(name, new String(read(item), StandardCharsets.UTF_8).strip());
        }
        for (Item child : item.children()) {
            if (!FileNames.isClutter(child.name())) {
                readLoose(child, name + '/' + child.name(), depth + 1);
            }
        }
    }

    private void readTables(Item folder) throws IOException {
        var readers = new ArrayList<ReftableReader>();
        for (String name : lines(folder, "tables.list")) {
            readers.add(new ReftableReader(BlockSource.from(read(folder.at(name).orElseThrow()))));
        }
        try (RefCursor cursor = new MergedReftable(readers).allRefs()) {
            while (cursor.next()) {
                Ref ref = cursor.getRef();
                targets.put(
                        ref.getName(),
                        ref.isSymbolic() ? SYMBOLIC + ref.getTarget().getName() : ObjectId.toString(ref.getObjectId()));
            }
        }
    }

    private List<String> lines(Item folder, String... path) throws IOException {
        Optional<Item> file = folder.at(path);
        return file.isEmpty()
                ? List.of()
                : new String(read(file.get()), StandardCharsets.UTF_8).lines().toList();
    }

    private byte[] read(Item file) throws IOException {
        byte[] content = file.read(FILE_BYTES);
        bytes.add(content.length);
        return content;
    }
}
