package grader.cli.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import grader.results.Note;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The lab asks for Primes and Sieve, and the student's Sieve is in a file that is not Java. */
class StraysTest {
    private static final String SIEVE = "public class Sieve extends Base {\n}\n";
    private static final String RTF =
            "{\\rtf1\\ansi{\\fonttbl\\f0 Menlo;}\\f0 {\\cf2 public class} {\\b Sieve}\\par \\{\\\n\\}}";

    @TempDir
    private Path temp;

    /** The file, its content, and the flag without a Sieve.java, then with one, which may be the bare skeleton. */
    static Stream<Arguments> files() throws IOException {
        byte[] word = new Tree()
                .with("word/document.xml", "<w:p><w:t>class</w:t></w:p><w:p><w:t>Si</w:t><w:t>eve {</w:t></w:p>")
                .zipped();
        return Stream.of(
                arguments("Sieve.txt", SIEVE, "not-java", "not-java"),
                arguments("Sieve", SIEVE, "not-java", "not-java"),
                arguments("answer.txt", ("\uFEFF" + SIEVE).getBytes(StandardCharsets.UTF_16LE), "not-java", "not-java"),
                arguments("Untitled.rtf", RTF, "not-java", "not-java"),
                arguments("Sieve.java.rtf", RTF, "not-java", "not-java"),
                arguments("Sieve.java", RTF, "not-plain-text", "not-plain-text"),
                arguments("Sieve.java", "\n<!DOCTYPE html>", "not-plain-text", "not-plain-text"),
                arguments("lab.docx", word, "not-java", "not-java"),
                arguments("Sieve.pdf", "%PDF-", "not-java", "not-java"),
                arguments("onlinetext.html", "<p>class&nbsp;<b>Sieve</b><br>{</p>", "not-java", "not-java"),
                arguments(".Sieve.java.icloud", "bplist00", "cloud-placeholder", "cloud-placeholder"),
                arguments(".src.icloud", "bplist00", "cloud-placeholder", "cloud-placeholder"),
                arguments("Sieve.java - Raccourci.lnk", "L", "shortcut", "shortcut"),
                arguments("my work.url", "[InternetShortcut]", "shortcut", "shortcut"),
                arguments("Sieve.java alias", "book\0\0\0\0mark", "shortcut", "shortcut"),
                arguments("Sieve.java", "version https://git-lfs.github.com/spec/v1", "shortcut", "shortcut"),
                arguments("report.pdf", "%PDF-", "no-source", ""),
                arguments("Sieve.png", "picture", "no-source", ""),
                arguments("Sieve.java~", SIEVE, "no-source", ""),
                arguments("target/classes/lab/Sieve.class", "compiled", "no-source", ""),
                arguments("lab.jar", Tree.of("lab/Sieve.class").zipped(), "no-source", ""),
                arguments(".gitmodules", "[submodule]", "no-source", ""),
                arguments("answers.md", SIEVE, "not-java", ""),
                arguments("README.md", SIEVE, "", ""),
                arguments("Énoncé TP3.pdf", "%PDF-", "", ""),
                arguments("target/report.txt", SIEVE, "", ""),
                arguments("notes.txt", "The class Sieve was too hard.", "", ""),
                arguments("bin/Scratch.class", "compiled", "", ""),
                arguments(".photo.png.icloud", "bplist00", "", ""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void whatMayHoldWorkIsNamed(String path, Object content, String withoutSource, String withSource)
            throws IOException {
        Tree tree = Tree.of("src/Primes.java")
                .with(path, content instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : (byte[]) content);

        assertUnread(tree, path, withoutSource);
        assertUnread(tree.with("src/Sieve.java", SIEVE), path, withSource);
    }

    private void assertUnread(Tree tree, String path, String id) throws IOException {
        List<Note> unread =
                Tree.read(tree.asZip(temp.resolve("upload.zip"))).english().unread();

        assertThat(unread).extracting(Note::id).isEqualTo(id.isEmpty() ? List.of() : List.of(id));
        assertThat(unread).allMatch(note -> note.text().contains(path));
    }
}
