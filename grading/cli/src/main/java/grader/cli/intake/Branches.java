package grader.cli.intake;

import grader.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;

/**
 * Flags the branches, tags and stashes that hold Java which was not graded: a version of a file that is neither in the
 * folder nor in the past of what is checked out. So a merged branch, even a squashed one, is not flagged.
 */
final class Branches {
    /** Acts on a file of a tree, and says whether to stop there. */
    private interface Visitor {
        boolean stopsAt(String name, ObjectId file) throws IOException;
    }

    private final UploadRemarks remarks;
    private final Strays strays;
    private final Limit.Meter bytes = Limit.GIT_HISTORY.meter();

    Branches(UploadRemarks remarks, Strays strays) {
        this.remarks = remarks;
        this.strays = strays;
    }

    /** @param graded the Java files that were found so far, those beside the {@code .git} folder among them */
    void examine(Item git, String path, List<SourceFile> graded) {
        try {
            var refs = new GitRefs(git, bytes);
            Map<String, String> unread = refs.others();
            try {
                if (!unread.isEmpty() || !refs.head().isEmpty() && strays.lacksAClass(graded)) {
                    dropThoseWithNothingNew(git, path, refs.head(), unread, graded);
                }
            } finally {
                unread.keySet().forEach(name -> remarks.add(Remark.OTHER_BRANCH, shortName(name)));
            }
        } catch (UncheckedIOException fullDisk) {
            throw fullDisk;
        } catch (IOException | RuntimeException damagedOrTooLarge) {
            strays.noteAnyClass(path);
        }
    }

    private void dropThoseWithNothingNew(
            Item git, String path, String head, Map<String, String> others, List<SourceFile> graded)
            throws IOException {
        try (var objects = new GitObjects(git, bytes)) {
            var past = new HashSet<ObjectId>();
            if (!head.isEmpty()) {
                // A file that was committed, then deleted from the folder.
                walk(
                        objects,
                        links(objects, ObjectId.fromString(head), "tree").getFirst(),
                        new HashSet<>(),
                        (name, _) -> {
                            strays.noteName(name, path + " (" + name + ")");
                            return false;
                        });
                if (!others.isEmpty()) {
                    addHistory(objects, ObjectId.fromString(head), past);
                }
            }
            Set<String> texts =
                    new HashSet<>(graded.stream().map(SourceFile::text).toList());
            Visitor isNew = (name, file) -> !past.contains(file)
                    && !(SourceFile.isJava(name)
                            && objects.holds(file)
                            && texts.contains(
                                    SourceFile.decode(name, objects.read(file)).text()));
            for (String name : List.copyOf(others.keySet())) {
                boolean holdsNew = false;
                for (ObjectId tree : trees(objects, name, ObjectId.fromString(others.get(name)), past)) {
                    holdsNew |= walk(objects, tree, new HashSet<>(), isNew);
                }
                if (!holdsNew) {
                    others.remove(name);
                }
            }
        }
    }

    /** Adds a commit, its ancestors, and their trees and files. A shallow clone lacks the oldest. */
    private static void addHistory(GitObjects objects, ObjectId head, Set<ObjectId> past) throws IOException {
        var commits = new ArrayDeque<>(List.of(head));
        while (!commits.isEmpty()) {
            ObjectId commit = commits.remove();
            if (past.add(commit) && objects.holds(commit)) {
                commits.addAll(links(objects, commit, "parent"));
                walk(objects, links(objects, commit, "tree").getFirst(), past, (_, _) -> false);
            }
        }
    }

    /** The tree of a commit, or of a tag's. A stash keeps the files that Git did not track in its third parent. */
    private static List<ObjectId> trees(GitObjects objects, String name, ObjectId id, Set<ObjectId> past)
            throws IOException {
        ObjectId commit = links(objects, id, "object").stream().findFirst().orElse(id);
        if (past.contains(commit)) {
            return List.of();
        }
        var trees = new ArrayList<>(links(objects, commit, "tree"));
        List<ObjectId> parents = links(objects, commit, "parent");
        if (name.startsWith(Constants.R_STASH) && parents.size() == 3) {
            trees.addAll(links(objects, parents.getLast(), "tree"));
        }
        return trees;
    }

    /** The ids that the header of a commit or tag gives after that word. */
    private static List<ObjectId> links(GitObjects objects, ObjectId id, String word) throws IOException {
        return new String(objects.read(id), StandardCharsets.ISO_8859_1)
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .filter(line -> line.startsWith(word + ' '))
                .map(line -> ObjectId.fromString(line.substring(word.length() + 1)))
                .toList();
    }

    /** Visits the Java files and archives under a tree, but not in the folders already seen. Returns whether it was stopped. */
    private static boolean walk(GitObjects objects, ObjectId root, Set<ObjectId> seen, Visitor visitor)
            throws IOException {
        var trees = new ArrayDeque<>(seen.add(root) ? List.of(root) : List.<ObjectId>of());
        var entry = new CanonicalTreeParser();
        while (!trees.isEmpty()) {
            for (entry.reset(objects.read(trees.remove())); !entry.eof(); entry.next(1)) {
                String name = entry.getEntryPathString();
                ObjectId id = entry.getEntryObjectId();
                boolean folder = FileMode.TREE.equals(entry.getEntryRawMode());
                boolean work = SourceFile.isJava(name) || FileNames.isArchive(name) && !FileNames.isJar(name);
                if (!SourceFile.mayHoldWork(name) || !folder && !work) {
                    continue;
                }
                if (seen.add(id) && folder) {
                    trees.add(id);
                } else if (!folder && visitor.stopsAt(name, id)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String shortName(String name) {
        return Repository.shortenRefName(name).replaceFirst("^refs/", "");
    }
}
