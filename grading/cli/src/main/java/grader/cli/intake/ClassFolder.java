package grader.cli.intake;

import grader.cli.options.UserError;
import grader.cli.store.OutputFolder;
import grader.text.Language;
import grader.text.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The folder or archive that holds a class. It lists the uploads and reads none of them. */
public final class ClassFolder implements Closeable {
    private static final int MAX_WRAPPERS = 4;

    private final Collection<String> classNames;
    private final Layout layout;
    private final Path out;
    private final List<Archive> archives = new ArrayList<>();
    private final Set<String> ignored = new TreeSet<>();
    private final List<Upload> uploads = new ArrayList<>();

    private ClassFolder(Collection<String> classNames, Path out) {
        this.classNames = classNames;
        this.layout = new Layout(classNames);
        this.out = out;
    }

    /**
     * @param out the output folder, which is no student even when it is among them
     * @param classNames the exercises' classes, which tell one project from a class
     */
    public static ClassFolder open(Path path, Path out, Collection<String> classNames, Language language)
            throws IOException {
        Messages messages = Messages.of(ClassFolder.class, language);
        Item root = DiskItem.root(path);
        var folder = new ClassFolder(classNames, Files.exists(out) ? out.toRealPath() : out);
        String problem;
        try {
            problem = root.isFolder() || root.isArchive()
                    ? folder.list(root)
                    : root.isJava() ? "class.project" : "class.notZip";
        } catch (Limit.Exceeded exceeded) {
            folder.close();
            throw new UserError(messages.get("class.overLimit", path, exceeded.describe(messages)));
        } catch (IOException e) {
            folder.close();
            if (e instanceof FileSystemException) {
                throw e;
            }
            throw new UserError(
                    messages.get(
                            e instanceof Archive.UnsupportedException || e instanceof Archive.EncryptedException
                                    ? "class.notZip"
                                    : "class.corrupt",
                            path),
                    e);
        }
        if (problem != null) {
            folder.close();
            throw new UserError(messages.get(problem, path));
        }
        return folder;
    }

    /** Sorted by id. */
    public List<Upload> uploads() {
        return uploads;
    }

    /** The names of the children that are no student's: a roster, a README, other reports. */
    public Set<String> ignored() {
        return ignored;
    }

    /** Returns the key of the message that says why this is no class, if it is none. */
    private @Nullable String list(Item root) throws IOException {
        List<Item> children = visibleChildren(root);
        if (layout.isProject(children) || isZippedProject(root, children)) {
            return "class.project";
        }
        List<GroupFolders.Placed> placed =
                new GroupFolders(layout, this::visibleChildren).flatten(unwrap(root, children));
        Map<String, Set<String>> groupsOfId = new HashMap<>();
        var students = new ArrayList<GroupFolders.Placed>();
        for (GroupFolders.Placed child : placed) {
            if (isUpload(child.item())) {
                students.add(child);
                groupsOfId
                        .computeIfAbsent(Upload.idOf(child.item()), _ -> new HashSet<>())
                        .add(child.prefix());
            } else {
                ignored.add(child.item().name());
            }
        }
        var parts = new TreeMap<String, List<Item>>();
        for (GroupFolders.Placed student : students) {
            String id = Upload.idOf(student.item());
            boolean namesake = groupsOfId.getOrDefault(id, Set.of()).size() > 1;
            parts.computeIfAbsent(namesake ? student.prefix() + id : id, _ -> new ArrayList<>())
                    .add(student.item());
        }
        parts.forEach((id, items) -> uploads.add(new Upload(id, items, classNames)));
        return uploads.isEmpty() ? "class.empty" : null;
    }

    /** Zipping a project's folder puts it in a zip of the same name. Under another name, it is a class of one. */
    private boolean isZippedProject(Item root, List<Item> children) throws IOException {
        return root.isArchive()
                && children.size() == 1
                && children.getFirst().name().equals(Upload.idOf(root))
                && layout.isProject(children.getFirst().children());
    }

    /**
     * A lone child is either a wrapper or a class's only student, who may have two versions of the work. So it takes
     * three look-alikes to make it a wrapper; two in a zip, where wrappers are the rule; one if it has its parent's name.
     */
    private List<Item> unwrap(Item root, List<Item> children) {
        List<Item> level = children;
        for (int depth = 0; depth < MAX_WRAPPERS; depth++) {
            List<Item> candidates = level.stream().filter(ClassFolder::isUpload).toList();
            if (candidates.size() != 1
                    || MoodleName.parse(candidates.getFirst().name()).isPresent()) {
                break;
            }
            Item only = candidates.getFirst();
            boolean namesake = depth == 0 && Upload.idOf(only).equals(Upload.idOf(root));
            try {
                level = visibleChildren(only);
            } catch (IOException | Limit.Exceeded flaggedWhenRead) {
                break;
            }
            if (layout.isClass(
                    level, namesake && level.stream().noneMatch(Item::isJava) ? 1 : root.isArchive() ? 2 : 3)) {
                return level;
            }
        }
        return children;
    }

    private List<Item> visibleChildren(Item item) throws IOException {
        Item folder = item;
        if (item.isArchive()) {
            Limit.CLASS_ARCHIVE_SIZE.check(item.size());
            Archive archive = Archive.open(item, Limit.CLASS_ARCHIVE_INDEX.meter(), Limit.CLASS_ARCHIVE_SIZE.meter());
            archives.add(archive);
            folder = archive.root(item.name());
        }
        return folder.children().stream()
                .filter(child -> MoodleName.parse(child.name()).isPresent() || !FileNames.isClutter(child.name()))
                .filter(child -> !leadsOnlyToOut(child))
                .toList();
    }

    private boolean leadsOnlyToOut(Item item) {
        try {
            return item instanceof DiskItem disk
                    && out.startsWith(disk.path())
                    && (out.equals(disk.path())
                            || item.children().stream().allMatch(child -> leadsOnlyToOut(child) || isReport(child)));
        } catch (IOException flaggedWhenRead) {
            return false;
        }
    }

    private static boolean isUpload(Item child) {
        return MoodleName.parse(child.name()).isPresent()
                || (child.isFolder() ? !isReport(child) : !FileNames.isPaperwork(child.name()));
    }

    private static boolean isReport(Item item) {
        return item instanceof DiskItem disk
                && OutputFolder.isOutput(disk.path())
                && !Files.exists(disk.path().resolve("src"));
    }

    @Override
    public void close() throws IOException {
        for (Archive archive : archives) {
            archive.close();
        }
    }
}
