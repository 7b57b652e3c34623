package grader.cli.intake;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Note;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jgit.internal.storage.reftable.ReftableWriter;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.SymbolicRef;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On repositories that the test makes with Git itself. */
class BranchesTest {
    private static final String FLAG = "Only what Git has checked out was graded, and other Java code is in: ";

    @TempDir
    private Path temp;

    private Path clone;

    @BeforeEach
    void commitTheSkeleton() throws Exception {
        clone = Tree.of("src/Primes.java", "src/Sieve.java").asFolder(temp.resolve("clone"));
        git("init -b main");
        git("add .");
        git("commit -m skeleton");
    }

    @Test
    void workOnAnotherBranchOrATagIsFlaggedLooseOrPacked() throws Exception {
        git("checkout -b work");
        commit("int done;");
        git("tag -a -m final handed-in");
        git("checkout main");
        assertUnread(FLAG + "work, handed-in.");

        git("gc");
        assertUnread(FLAG + "work, handed-in.");

        git("merge work");
        assertUnread();
    }

    @Test
    void staleSquashedAndJavalessBranchesAreNot() throws Exception {
        git("branch stale");
        git("checkout -b notes");
        Files.writeString(clone.resolve("notes.md"), "to do");
        commit("");
        git("checkout -b squashed main");
        commit("int first;");
        git("checkout main");
        git("merge --squash squashed");
        git("commit -m squash");
        commit("int second;");
        git("gc");

        assertUnread();
    }

    @Test
    void aStashIsFlaggedUnlessItWasApplied() throws Exception {
        Files.writeString(clone.resolve("src/Helper.java"), "class Helper {}");
        git("stash --include-untracked");
        Files.writeString(clone.resolve("src/Primes.java"), "class Primes { int done; }");
        git("stash");
        assertUnread(FLAG + "stash, stash@{1}.");

        git("stash apply");
        assertUnread(FLAG + "stash@{1}.");
    }

    @Test
    void aCommittedClassThatLeftTheFolderIsFlagged() throws Exception {
        Files.delete(clone.resolve("src/Sieve.java"));

        assertUnread("A class of the lab has no .java file, and its work may be in: .git (Sieve.java).");
    }

    @Test
    void branchesAreReadFromAReftableAndFlaggedWhenTheirObjectsAreLost() throws Exception {
        Ref main = ref("refs/heads/main", git("rev-parse main"));
        Ref lost = ref("refs/heads/work", "1".repeat(40));
        Path tables = Files.createDirectory(clone.resolve(".git/reftable"));
        Files.writeString(tables.resolve("tables.list"), "1.ref\n");
        try (OutputStream table = Files.newOutputStream(tables.resolve("1.ref"))) {
            new ReftableWriter(table)
                    .begin()
                    .sortAndWriteRefs(List.of(new SymbolicRef("HEAD", main), main, lost))
                    .finish();
        }

        assertUnread(FLAG + "work.");
    }

    private static Ref ref(String name, String id) {
        return new ObjectIdRef.PeeledNonTag(Ref.Storage.PACKED, name, ObjectId.fromString(id));
    }

    /** As a folder, and as a zip. */
    private void assertUnread(String... texts) throws IOException {
        var tree = new Tree();
        try (Stream<Path> files = Files.walk(clone)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                tree.with(clone.relativize(file).toString(), Files.readAllBytes(file));
            }
        }
        for (Path upload : List.of(clone, tree.asZip(temp.resolve("clone.zip")))) {
            assertThat(Tree.read(upload).english().unread())
                    .extracting(Note::text)
                    .containsExactly(texts);
        }
    }

    private void commit(String members) throws Exception {
        if (!members.isEmpty()) {
            Files.writeString(clone.resolve("src/Primes.java"), "class Primes { " + members + " }\n");
        }
        git("add .");
        git("commit -m work");
    }

    private String git(String arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("git", "-c", "user.name=Student", "-c", "user.email=a@example.org"));
        command.addAll(List.of(arguments.split(" ")));
        var builder = new ProcessBuilder(command).directory(clone.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", temp.resolve("none").toString());
        builder.environment().put("GIT_DEFAULT_HASH", "sha1");
        builder.environment().put("GIT_DEFAULT_REF_FORMAT", "files");
        Process process = builder.start();
        String output = process.inputReader().readAllAsString();
        assertThat(process.waitFor()).as(output).isZero();
        return output.strip();
    }
}
