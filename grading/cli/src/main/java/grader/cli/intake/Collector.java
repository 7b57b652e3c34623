package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Walks through one submission, within the limits, and keeps its Java files. */
final class Collector {
    private static final Pattern LIBRARY = Pattern.compile("(?is)(.*/)?libs?/.*\\.jar");

    /** What Maven, Gradle and test reports write holds copies of the work, or quotes it. */
    private static final Pattern GENERATED = Pattern.compile("(?s)(.*/)?(target|build|node_modules)/.*");

    private final UploadRemarks remarks;
    private final JavaFiles files;
    private final Strays strays;
    private final Branches branches;
    private final List<String> otherFiles = new ArrayList<>();
    private final Limit.Meter archiveBytes = Limit.ARCHIVE_SIZE.meter();
    private final Limit.Meter unpackedBytes = Limit.UNPACKED_SIZE.meter();
    private final Limit.Meter indexes = Limit.ARCHIVE_INDEX.meter();
    private String position = "";
    private int visited;
    private int archiveDepth;

    Collector(UploadRemarks remarks, Collection<String> classNames) {
        this.remarks = remarks;
        this.files = new JavaFiles(remarks);
        this.strays = new Strays(remarks, new Documents(indexes), classNames);
        this.branches = new Branches(remarks, strays);
    }

    /** Once every part was visited. */
    void finish() {
        strays.conclude(files());
    }

    List<SourceFile> files() {
        return files.list();
    }

    /** The first few, to tell what was handed in when there is no Java. */
    List<String> otherFiles() {
        return otherFiles;
    }

    /** The last path visited. */
    String position() {
        return position;
    }

    /** @param path the item's, inside the submission; empty for the folder or archive that is the submission */
    void visit(Item item, String path) {
        String shown = path.isEmpty() ? item.name() : path;
        position = shown;
        Limit.FILES.check(++visited);
        Limit.PATH_LENGTH.check(path.length());
        Limit.FOLDER_DEPTH.check(
                path.chars().filter(character -> character == '/').count());
        try {
            if (!SourceFile.mayHoldWork(path) || FileNames.extension(path).equals("class")) {
                ignore(item, path);
            } else if (item.isFolder()) {
                enter(item.children(), path);
            } else if (item.isArchive()) {
                unpack(item, path);
            } else if (item.isJava()) {
                files.add(item, path);
            } else {
                other(item, shown);
            }
        } catch (Archive.EncryptedException _) {
            remarks.add(Remark.ENCRYPTED_UPLOAD, shown);
        } catch (Archive.UnsupportedException _) {
            remarks.add(Remark.OTHER_ARCHIVE, shown);
        } catch (FileSystemException _) {
            remarks.add(Remark.UNREADABLE_FILE, shown);
        } catch (IOException _) {
            remarks.add(Remark.CORRUPT_UPLOAD, shown);
        }
    }

    private void enter(List<Item> children, String path) {
        if (!path.isEmpty() && Layout.isReport(children)) {
            return;
        }
        List<String> students = children.stream()
                .flatMap(child -> MoodleName.parse(child.name()).stream())
                .map(MoodleName::id)
                .distinct()
                .toList();
        if (students.size() > 1) {
            students.forEach(student -> remarks.add(Remark.SEVERAL_STUDENTS, student));
            return;
        }
        List<Item> visible = children.stream()
                .filter(child -> !FileNames.isClutter(child.name()))
                .toList();
        if (path.isEmpty() && visible.size() == 1 && Layout.isWrapper(visible.getFirst())) {
            remarks.add(Remark.WRAPPER_FOLDER, visible.getFirst().name());
        }
        String prefix = path.isEmpty() ? "" : path + '/';
        children.forEach(child -> visit(child, prefix + child.name()));
        for (Item child : children) {
            if (child.isFolder() && child.name().equals(".git")) {
                branches.examine(child, prefix + child.name(), files());
            }
        }
    }

    private void unpack(Item item, String path) throws IOException {
        if (LIBRARY.matcher(path).matches()) {
            return;
        }
        archiveBytes.add(item.size());
        Limit.ARCHIVE_DEPTH.check(archiveDepth + 1);
        archiveDepth++;
        try (Archive archive = Archive.open(item, indexes, unpackedBytes)) {
            List<Archive.Entry> entries = archive.entries();
            if (FileNames.isJar(item.name())) {
                entries = sourcesOfJar(entries, path.isEmpty() ? item.name() : path);
            }
            if (!path.isEmpty() && !entries.isEmpty()) {
                remarks.add(Remark.NESTED_ZIP, path);
            }
            enter(ArchiveItem.folder(item.name(), entries).children(), path);
        } finally {
            archiveDepth--;
        }
    }

    /** The rest of a jar is compiled code, often a library's thousands of classes. */
    private List<Archive.Entry> sourcesOfJar(List<Archive.Entry> entries, String path) {
        remember(path);
        entries.stream()
                .map(Archive.Entry::path)
                .filter(entry -> entry.endsWith(".class"))
                .forEach(entry -> strays.noteName(entry.substring(entry.lastIndexOf('/') + 1), path));
        return entries.stream().filter(entry -> SourceFile.isJava(entry.path())).toList();
    }

    private void ignore(Item item, String path) throws IOException {
        String name = item.name();
        if (FileNames.keptInICloud(name).filter(Collector::mayBeWork).isPresent()) {
            remarks.add(Remark.CLOUD_PLACEHOLDER, path);
        } else if (name.equals(".gitmodules")) {
            strays.noteAnyClass(path); // a clone leaves the folder of a submodule empty
        } else if (!name.startsWith(".")) {
            // Every handout has its entry there, so naming it would tell the student nothing.
            if (!path.contains("src/test/")) {
                remarks.add(Remark.IGNORED_FILES, path);
            }
            remember(path);
            noteClassFiles(item, path, 0);
        }
    }

    /** Compiled classes tell of sources that were left out. */
    private void noteClassFiles(Item item, String path, int depth) throws IOException {
        if (item.name().endsWith(".class")) {
            strays.noteName(item.name(), path);
        } else if (item.isFolder() && (depth > 0 || item.name().equals("classes"))) {
            Limit.FOLDER_DEPTH.check(depth);
            for (Item child : item.children()) {
                Limit.FILES.check(++visited);
                noteClassFiles(child, path + '/' + child.name(), depth + 1);
            }
        }
    }

    private void other(Item item, String path) throws IOException {
        String name = item.name();
        if (item.kind() == Item.Kind.LINK) {
            remarks.add(Remark.LINK, path);
        } else if (FileNames.isOtherArchive(name)) {
            remarks.add(Remark.OTHER_ARCHIVE, path);
        } else if (FileNames.isShortcut(name)) {
            remarks.add(Remark.SHORTCUT, path);
        } else if (FileNames.isOtherProgram(name)) {
            remarks.add(Remark.NOT_JAVA, path);
        } else {
            // A name with no extension, or one that a browser's download left unfinished, may hide anything.
            Signature signature = mayBeWork(name) || name.endsWith(" alias") ? Signature.of(item) : Signature.OTHER;
            if (signature.isArchive()) {
                unpack(item, path);
            } else if (signature == Signature.POINTER) {
                remarks.add(Remark.SHORTCUT, path);
            } else {
                remember(path);
                if (!GENERATED.matcher(path).matches()) {
                    strays.examine(item, path);
                }
            }
        }
    }

    /** Whether any of its extensions is that of Java or of an archive, or it has none. */
    private static boolean mayBeWork(String name) {
        String shorter = name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : "";
        return !name.contains(".")
                || Stream.of(name, shorter)
                        .anyMatch(each ->
                                SourceFile.isJava(each) || FileNames.isArchive(each) || FileNames.isOtherArchive(each));
    }

    private void remember(String path) {
        if (otherFiles.size() < 10) {
            otherFiles.add(path);
        }
    }
}
