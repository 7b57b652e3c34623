package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.List;

/** Walks through one submission, within the limits, and keeps its Java files. */
final class Collector {
    private final Remarks remarks;
    private final JavaFiles files;
    private final List<String> otherFiles = new ArrayList<>();
    private final Limit.Meter zipBytes = Limit.ZIP_SIZE.meter();
    private final Limit.Meter zipIndexes = Limit.ZIP_INDEX.meter();
    private String position = "";
    private int visited;
    private int zipDepth;

    Collector(Remarks remarks) {
        this.remarks = remarks;
        this.files = new JavaFiles(remarks);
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

    /** @param path the item's, inside the submission; empty for the folder or zip that is the submission */
    void visit(Item item, String path) {
        String shown = path.isEmpty() ? item.name() : path;
        position = shown;
        Limit.FILES.check(++visited);
        Limit.PATH_LENGTH.check(path.length());
        Limit.FOLDER_DEPTH.check(
                path.chars().filter(character -> character == '/').count());
        try {
            if (!SourceFile.mayHoldWork(path) || Names.extension(path).equals("class")) {
                ignore(item, path);
            } else if (item.isFolder()) {
                enter(item.children(), path);
            } else if (item.isZip()) {
                unzip(item, path);
            } else if (item.isJava()) {
                files.add(item, path);
            } else {
                other(item, shown);
            }
        } catch (Zip.EncryptedException e) {
            remarks.add(Remark.ENCRYPTED_UPLOAD, shown);
        } catch (FileSystemException e) {
            remarks.add(Remark.UNREADABLE_FILE, shown);
        } catch (IOException e) {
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
                .filter(child -> !Names.isClutter(child.name()))
                .toList();
        if (path.isEmpty() && visible.size() == 1 && Layout.isWrapper(visible.get(0))) {
            remarks.add(Remark.WRAPPER_FOLDER, visible.get(0).name());
        }
        children.forEach(child -> visit(child, path.isEmpty() ? child.name() : path + '/' + child.name()));
    }

    private void unzip(Item item, String path) throws IOException {
        zipBytes.add(item.size());
        Limit.ZIP_DEPTH.check(zipDepth + 1);
        zipDepth++;
        try (Zip zip = Zip.open(item, zipIndexes)) {
            if (!path.isEmpty()) {
                remarks.add(Remark.NESTED_ZIP, path);
            }
            enter(zip.root(item.name()).children(), path);
        } finally {
            zipDepth--;
        }
    }

    private void ignore(Item item, String path) {
        if (!item.name().startsWith(".") && !Sniffer.isHandoutsTest(path)) {
            remarks.add(Remark.IGNORED_FILES, path);
            remember(path);
        }
    }

    private void other(Item item, String path) throws IOException {
        if (item.kind() == Item.Kind.LINK) {
            remarks.add(Remark.LINK, path);
        } else if (Names.isOtherArchive(item.name())) {
            remarks.add(Remark.OTHER_ARCHIVE, path);
        } else if (Names.isOtherProgram(item.name()) || Sniffer.isJavaAsText(item)) {
            remarks.add(Remark.NOT_JAVA, path);
        } else {
            remember(path);
        }
    }

    private void remember(String path) {
        if (otherFiles.size() < 10) {
            otherFiles.add(path);
        }
    }
}
