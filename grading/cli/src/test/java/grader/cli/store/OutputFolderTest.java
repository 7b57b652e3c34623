package grader.cli.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.cli.options.UserError;
import grader.text.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    private Path temp;

    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNoDraft() {
        try (OutputFolder out = open(temp)) {
            out.write("file", "old");

            assertThatThrownBy(() -> out.write("file", writer -> {
                        writer.write("new".repeat(100_000));
                        throw new IOException("No space left on device");
                    }))
                    .isInstanceOf(UncheckedIOException.class);
        }
        assertThat(temp.resolve("file")).hasContent("old");
        assertThat(temp.resolve(".grade/drafts")).isEmptyDirectory();
    }

    @Test
    void anUnchangedFileIsLeftAloneAndAnUnchangedPageIsNotRendered() throws IOException {
        try (OutputFolder out = open(temp)) {
            out.write("file", "same");
            out.writePage("page", "inputs", () -> "first");
            Files.setLastModifiedTime(temp.resolve("file"), FileTime.fromMillis(0));

            out.write("file", "same");
            out.writePage("page", "inputs", () -> "second");
            assertThat(temp.resolve("page")).content().startsWith("first");
            out.writePage("page", "other inputs", () -> "third");
        }
        assertThat(Files.getLastModifiedTime(temp.resolve("file")).toMillis()).isZero();
        assertThat(temp.resolve("page")).content().startsWith("third");
    }

    @Test
    void rewritingAnAdoptedFileLeavesItsOriginal() throws IOException {
        Files.writeString(temp.resolve("file"), "original");
        try (OutputFolder out = open(temp.resolve("out"))) {
            assertThat(out.adopt(temp.resolve("absent"), "absent")).isFalse();
            assertThat(out.adopt(temp.resolve("file"), "file")).isTrue();
            out.write("file", "changed");
            assertThat(temp.resolve("file")).hasContent("original");
            out.adopt(temp.resolve("file"), "file");
        }
        assertThat(temp.resolve("out/file")).hasContent("original");
    }

    @Test
    void aFolderHasOneWriterAtATime() {
        try (OutputFolder first = open(temp)) {
            assertThatThrownBy(() -> open(first.root()))
                    .isInstanceOf(UserError.class)
                    .hasMessageStartingWith("Another command");
        }
        open(temp).close();
    }

    @Test
    void everyIdHasASafeNameOfItsOwn() {
        List<String> pieces =
                List.of("a", "é", "/", "\\", "..", ".", " ", "con", "~", "_", ":", "\n", "🐑", "x".repeat(70));
        var random = new Random(1);
        var owners = new HashMap<String, String>();
        for (int round = 0; round < 5_000; round++) {
            var id = new StringBuilder();
            random.ints(random.nextInt(5), 0, pieces.size()).forEach(piece -> id.append(pieces.get(piece)));

            String name = OutputFolder.safeName(id.toString());

            assertThat(name)
                    .matches("[^/\\\\:\n. ]([^/\\\\:\n]*[^/\\\\:\n. ])?")
                    .isNotEqualTo("con")
                    .hasSizeLessThan(140);
            assertThat(owners.computeIfAbsent(name, free -> id.toString())).isEqualTo(id.toString());
        }
    }

    private static OutputFolder open(Path root) {
        return OutputFolder.open(root, Language.EN);
    }
}
