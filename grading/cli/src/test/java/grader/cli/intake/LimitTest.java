package grader.cli.intake;

import static org.assertj.core.api.Assertions.assertThat;

import grader.source.SourceFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitTest {
    private static final byte[] LARGEST = " ".repeat(SourceFile.MAX_BYTES).getBytes(StandardCharsets.UTF_8);

    @TempDir
    private Path temp;

    @Test
    void anIdeProjectWithItsHistoryIsWellWithinTheLimits() throws IOException {
        byte[] pack = new byte[6 << 20];
        new Random(1).nextBytes(pack);
        Tree project =
                many(20_000, "p/.git/objects/%038d").with("p/.git/pack", pack).with("p/src/Primes.java", LARGEST);

        assertThat(read(new Tree().with("project.zip", project.zipped())).files())
                .hasSize(1);
    }

    @Test
    void sizeOfASource() throws IOException {
        assertRefused(
                new Tree().with("Primes.java", new byte[SourceFile.MAX_BYTES + 1]),
                "a Java file of more than 1 MB (at Primes.java).");
    }

    @Test
    void sizeOfAllSources() throws IOException {
        var tree = new Tree();
        IntStream.range(0, 8).forEach(number -> tree.with(number + ".java", LARGEST));

        assertThat(read(tree).files()).hasSize(8);
        assertRefused(tree.with("9.java", LARGEST), "more than 8 MB of Java files");
    }

    @Test
    void numberOfSources() throws IOException {
        assertThat(read(many(1_000, "C%d.java")).files()).hasSize(1_000);
        assertRefused(many(1_001, "C%d.java"), "more than 1000 Java files");
    }

    @Test
    void numberOfFiles() throws IOException {
        assertRefused(many(50_001, "%d"), "more than 50000 files and folders");
    }

    @Test
    void listsOfEntriesCountTogether() throws IOException {
        byte[] half = many(2_500, ".git/%01900d").zipped();

        assertThat(read(Tree.of("Primes.java").with("a.zip", half)).files()).hasSize(1);
        assertRefused(
                Tree.of("Primes.java").with("a.zip", half).with("b.zip", half), "whose list takes more than 8 MB");
    }

    @Test
    void depthOfFolders() throws IOException {
        assertThat(read(Tree.of("d/".repeat(64) + "Primes.java")).files()).hasSize(1);
        assertRefused(Tree.of("d/".repeat(20_000) + "Primes.java"), "more than 64 levels of folders");
        assertRefused(Tree.of("d".repeat(2_000) + ".java"), "a path of more than 2000 characters");
    }

    @Test
    void depthOfZips() throws IOException {
        Tree tree = Tree.of("Primes.java");
        for (int depth = 1; depth < 5; depth++) {
            tree = new Tree().with("z.zip", tree.zipped());
        }

        assertThat(read(tree).files()).hasSize(1);
        assertRefused(new Tree().with("z.zip", tree.zipped()), "more than 5 levels of archives");
    }

    @Test
    void sizeOfZips() throws IOException {
        Path zip = temp.resolve("huge.zip");
        try (var sparse = new RandomAccessFile(zip.toFile(), "rw")) {
            sparse.setLength((512L << 20) + 1);
        }

        assertThat(Tree.read(zip).english().flags().get(0).text())
                .isEqualTo("Refused, as it has more than 512 MB of archives (at huge.zip).");
    }

    @Test
    void aTarIsRefusedByWhatItDeclaresAndByItsHeaders() throws IOException {
        var huge = new TarArchiveEntry("zeros");
        huge.setSize(513L << 20);
        byte[] header = new byte[512];
        huge.writeEntryHeader(header);

        assertRefused(new Tree().with("a.tar", header), "more than 512 MB in tar or 7z archives");

        var longName = new TarArchiveEntry("././@LongLink", TarConstants.LF_GNUTYPE_LONGNAME);
        longName.setSize(9 << 20);
        byte[] tar = new byte[10 << 20];
        longName.writeEntryHeader(tar);
        assertRefused(new Tree().with("a.tar", tar), "takes more than 8 MB");
    }

    private static Tree many(int count, String pattern) {
        var tree = new Tree();
        IntStream.range(0, count).forEach(number -> tree.with(pattern.formatted(number), new byte[0]));
        return tree;
    }

    private void assertRefused(Tree tree, String cause) throws IOException {
        Submission submission = read(tree);

        assertThat(submission.files()).isEmpty();
        assertThat(submission.english().flags())
                .singleElement()
                .satisfies(flag -> assertThat(flag.text()).startsWith("Refused").contains(cause));
    }

    private Submission read(Tree tree) throws IOException {
        return Tree.read(tree.asZip(temp.resolve("upload.zip")));
    }
}
