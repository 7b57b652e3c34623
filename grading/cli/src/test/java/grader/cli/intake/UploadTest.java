package grader.cli.intake;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Note;
import grader.source.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UploadTest {
    @TempDir
    private Path temp;

    @Test
    void onlyWhatMayHoldWorkIsKeptAndEachRepairIsNoted() throws IOException {
        byte[] project = Tree.of(
                        "p/src/test/Note.java",
                        "p/src/module-info.java",
                        "p/.git/A.java",
                        "__MACOSX/p/._Primes.java",
                        "p/A.class")
                .with("p\\src\\Primes.java", "class Primes { int été; }\r\n".getBytes("windows-1252"))
                .zipped();

        Submission submission = read(new Tree().with("inner.zip", project).zipped());

        assertThat(submission.files())
                .containsExactly(new SourceFile("inner.zip/p/src/Primes.java", "class Primes { int été; }\n"));
        assertThat(submission.english().flags()).isEmpty();
        assertThat(submission.french().repairs())
                .extracting(Note::id)
                .containsExactly("nested-zip", "entry-names", "ignored-files", "encoding", "line-ends");
    }

    @Test
    void accentsInNamesReadTheSameFromWindowsAndMacos() throws IOException {
        assertThat(read(Tree.of("Élève/Primes.java").zipped(Charset.forName("IBM850")))
                        .files())
                .isEqualTo(
                        read(Tree.of("E\u0301le\u0300ve/Primes.java").zipped()).files())
                .extracting(SourceFile::path)
                .containsExactly("Élève/Primes.java");
    }

    @Test
    void noEntryNameLeadsOutOfTheSubmission() throws IOException {
        assertThat(read(Tree.of("../../A.java", "/root/B.java", "x\\..\\..\\C.java", "./D.java")
                                .zipped())
                        .files())
                .extracting(SourceFile::path)
                .containsExactly("__/__/A.java", "D.java", "root/B.java", "x/__/__/C.java");
    }

    @Test
    void namesThatDifferByCaseAreBothKept() throws IOException {
        assertThat(read(Tree.of("Primes.java", "primes.java").zipped()).files())
                .extracting(SourceFile::path)
                .containsExactly("(2)/primes.java", "Primes.java");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            work.rar        | Not opened, as only zip, jar, 7z and tar archives are read: work.rar.
            primes.c        | Not graded, as only .java files are: primes.c.
            Primes.java.txt | Not graded, as only .java files are: Primes.java.txt.
            work.zip        | Damaged, or not what its name says: work.zip.
            Primes.class    | No Java source to grade, only: Primes.class.
            report.pdf      | No Java source to grade, only: report.pdf.
            .git/config     | The submission is empty.
            """)
    void anUploadWithNoJavaIsFlaggedWithWhatItHolds(String path, String flag) throws IOException {
        Submission submission = read(Tree.of(path).zipped());

        assertThat(submission.files()).isEmpty();
        assertThat(submission.english().flags()).extracting(Note::text).containsExactly(flag);
    }

    @Test
    void anArchiveBesideTheWorkIsRememberedAsUnread() throws IOException {
        Submission submission = read(Tree.of("Primes.java", "newer.rar").zipped());

        assertThat(submission.files()).hasSize(1);
        assertThat(submission.english().unread()).extracting(Note::id).containsExactly("other-archive");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "jar", "7z", "tar", "tar.gz", "tgz", "tar.bz2", "tar.xz"})
    void anArchiveIsReadAloneInsideAnotherOrUnderAWrongName(String format) throws IOException {
        String name = "work." + format;
        byte[] archive = Tree.of("./Élève/Primes.java", "Élève/._Primes.java").packed(name);
        Path file = Files.write(temp.resolve(name), archive);

        assertThat(Upload.of(file, List.of()).id()).isEqualTo("work");
        assertThat(Tree.read(file).files()).containsExactly(new SourceFile("Élève/Primes.java", Tree.SOURCE));
        assertThat(read(archive).files()).hasSize(1);
        assertThat(read(new Tree().with(name, archive).with("unnamed", archive).zipped())
                        .files())
                .extracting(SourceFile::path)
                .containsExactly("unnamed/Élève/Primes.java", name + "/Élève/Primes.java");
        assertThat(read(Arrays.copyOf(archive, format.equals("tar") ? 520 : archive.length / 2))
                        .english()
                        .flags())
                .extracting(Note::id)
                .containsExactly("corrupt-upload");
    }

    @Test
    void aHandoutsLibrariesAndEntryAreNoWork() throws IOException {
        byte[] sources = Tree.of("org/Library.java").zipped();
        Submission submission = read(Tree.of("src/Primes.java", "src/Sieve.java", "src/test/java/Note.java")
                .with("lib/checks.jar", sources)
                .with(".mvn/wrapper/maven-wrapper.jar", sources)
                .with("target/lab.jar", Tree.of("lab/Primes.class", "notes.txt").zipped())
                .zipped());

        assertThat(submission.files()).extracting(SourceFile::name).containsExactly("Primes.java", "Sieve.java");
        assertThat(submission.english()).isEqualTo(new Submission.Notes(List.of(), List.of(), List.of()));
    }

    @Test
    void testsAreKeptWithTheWorkThatLiesAmongThem() throws IOException {
        assertThat(read(Tree.of("src/test/java/Primes.java", "src/test/java/TestPrimes.java")
                                .zipped())
                        .files())
                .extracting(SourceFile::path)
                .containsExactly("src/test/java/Primes.java", "src/test/java/TestPrimes.java");
    }

    @Test
    void anEncryptedZipSaysSo() throws IOException {
        byte[] zip = Tree.of("Primes.java").zipped();
        zip[new String(zip, "ISO-8859-1").indexOf("PK\1\2") + 8] |= 1;

        assertThat(read(zip).english().flags())
                .extracting(Note::text)
                .containsExactly("Protected by a password: Primes.java.");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksOnDiskAreNotFollowed() throws IOException {
        Path other = Tree.of("Primes.java").asFolder(temp.resolve("other"));
        Path work = Files.createDirectory(temp.resolve("work"));
        Files.createSymbolicLink(work.resolve("src"), other);
        Files.createSymbolicLink(work.resolve("Primes.java"), other.resolve("Primes.java"));

        Submission submission = Tree.read(work);

        assertThat(submission.files()).isEmpty();
        assertThat(submission.english().flags())
                .extracting(Note::text)
                .containsExactly("Not followed, as it is a link or a special file: Primes.java, src.");
    }

    @Test
    void linksInAZipAreNotFollowed() throws IOException {
        try (var zip = new ZipArchiveOutputStream(temp.resolve("work.zip"))) {
            var link = new ZipArchiveEntry("Primes.java");
            link.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
            zip.putArchiveEntry(link);
            zip.write("../other/Primes.java".getBytes("UTF-8"));
            zip.closeArchiveEntry();
        }

        assertThat(Tree.read(temp.resolve("work.zip")).english().flags())
                .extracting(Note::id)
                .containsExactly("link");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tgz", "7z"})
    void aDamagedArchiveNeverThrowsAndNeverChangesTheWork(String format) throws IOException {
        byte[] zip = new Tree()
                .with("inner.zip", Tree.of("Primes.java").zipped())
                .with("Other.java", Tree.SOURCE)
                .packed("." + format);
        var random = new Random(1);
        for (int round = 0; round < 500; round++) {
            byte[] damaged = zip.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();

            Submission submission = read(damaged);

            assertThat(submission.files())
                    .as("round %d", round)
                    .allMatch(file -> file.text().equals(Tree.SOURCE));
            assertThat(submission.files().size() + submission.english().flags().size())
                    .isPositive();
        }
    }

    private Submission read(byte[] zip) throws IOException {
        return Tree.read(Files.write(temp.resolve("upload.zip"), zip));
    }
}
