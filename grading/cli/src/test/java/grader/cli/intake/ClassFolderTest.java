package grader.cli.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.cli.options.UserError;
import grader.source.SourceFile;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassFolderTest {
    @TempDir
    private Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/Primes.java, b/src/lab/Primes.java                              | a, b
            a/Primes.java, list.csv, README.md, .git/config, __MACOSX/a/._x   | a
            a/v1/Primes.java                                                  | a
            a/Primes.java, b.rar, c.c, d.java, e.pdf                          | a, b, c, d, e
            a/Primes.java, src/Primes.java                                    | a, src
            all/a/Primes.java, all/b/Primes.java, all/c/Primes.java           | a, b, c
            G1/student-a/Primes.java, G1/student-b/Primes.java                | student-a, student-b
            G1/a/Primes.java, G1/b.zip, G1/list.csv, G2/c/src/Primes.java     | a, b, c
            Groupe A/a/Primes.java, Groupe A/b.7z, Groupe B/a.zip, Groupe B/c.zip | Groupe A-a, Groupe B-a, b, c
            monday/a/Primes.java, monday/b.zip, friday/c.zip, friday/d.zip    | a, b, c, d
            all/G1/1001/Primes.java, all/G1/1002.zip, all/G2/1003.zip, all/G2/1004.zip | 1001, 1002, 1003, 1004
            G1/A_1_assignsubmission_file/Primes.java, G2/B_2_assignsubmission_file/Primes.java | A_1, B_2
            G1/tp3/Primes.java, G1/tp3 - Copie/Primes.java, G2/v1.zip, G2/v2.zip | G1, G2
            G1/src/Primes.java, G2/game/Primes.java, G3/Primes.java           | G1, G2, G3
            a/home/Primes.java, a/school/Primes.java, b/Primes.java           | a, b
            a/first.zip, a/second.zip, b/first.zip, b/second.zip              | a, b
            a.tar.gz, b.7z, c.jar, .d.zip.icloud, .list.csv.icloud            | a, b, c, d
            class/a/Primes.java                                               | a
            A B_1_assignsubmission_file/Primes.java, C_2_assignsubmission_file_/Primes.java | A B_1, C_2
            A_1_assignsubmission_file_Primes.java, A_1_assignsubmission_file_Other.java     | A_1
            A_1_assignsubmission_file/Primes.java, A_1_assignsubmission_onlinetext/a.html   | A_1
            download/Participant_7_assignsubmission_file/Primes.java          | Participant_7
            Default group_assignsubmission_file/Primes.java                   | Default group
            """)
    void aFolderAndItsArchivesHaveTheSameStudents(String paths, String ids) throws IOException {
        Tree tree = Tree.of(paths.split(", "));

        assertThat(ids(tree.asFolder(temp.resolve("class")))).containsExactly(ids.split(", "));
        assertThat(ids(tree.asZip(temp.resolve("class.zip")))).containsExactly(ids.split(", "));
        assertThat(ids(Files.write(temp.resolve("class.tgz"), tree.packed("class.tgz"))))
                .containsExactly(ids.split(", "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pom.xml, src/main/java/lab/Primes.java",
                "Primes.java, Other.java, junit.jar",
                "lab/Primes.java",
                "src/Primes.java, bin/Primes.class, notes/a.pdf"
            })
    void oneProjectIsNoClass(String paths) throws IOException {
        Tree tree = Tree.of(paths.split(", "));

        assertRefused(
                tree.asFolder(temp.resolve("work")), "is one student's work, not a class: use \"grade check\" on it.");
        assertRefused(tree.asZip(temp.resolve("work.zip")), "use \"grade check\" on it.");
    }

    @Test
    void aZippedProjectFolderIsNoClassButALoneLatecomerIs() throws IOException {
        Tree tree = Tree.of("work/pom.xml", "work/src/Primes.java");

        assertRefused(tree.asZip(temp.resolve("work.zip")), "use \"grade check\" on it.");
        assertThat(ids(tree.asZip(temp.resolve("late.zip")))).containsExactly("work");
    }

    @Test
    void whatHoldsNoStudentIsRefusedWithItsCause() throws IOException {
        Tree.of("empty/README.md", "broken.zip", "class.rar").asFolder(temp);

        assertRefused(temp.resolve("empty"), "holds no submission: a class has one folder or zip for each student.");
        assertRefused(temp.resolve("broken.zip"), "is not a readable archive: download it again.");
        assertRefused(temp.resolve("class.rar"), "with no password): unpack it, then give the folder.");
    }

    @Test
    void reportsAmongTheStudentsAreNoStudents() throws IOException {
        Tree.of("a/Primes.java", "out/sources/a/Primes.java", "older/.grade/lock", "older/results.json", "list.csv")
                .asFolder(temp);

        try (ClassFolder folder = open(temp)) {
            assertThat(folder.uploads()).extracting(Upload::id).containsExactly("a");
            assertThat(folder.ignored()).containsExactly("list.csv", "older");
        }
    }

    @Test
    void aStudentsFilesAreGatheredFromAMoodleDownloadWithoutFolders() throws IOException {
        Path download = Tree.of("A_1_assignsubmission_file_Primes.java")
                .with(
                        "A_1_assignsubmission_file_more.zip",
                        Tree.of("Other.java").zipped())
                .asZip(temp.resolve("download.zip"));

        try (ClassFolder folder = open(download)) {
            assertThat(folder.uploads().get(0).read().files())
                    .extracting(SourceFile::path)
                    .containsExactly("more.zip/Other.java", "Primes.java");
        }
    }

    @Test
    void aFolderAndAZipOfOneNameAreFlagged() throws IOException {
        Tree.of("a/Primes.java", "b/Primes.java")
                .with("a.zip", Tree.of("Primes.java").zipped())
                .asFolder(temp);

        try (ClassFolder folder = open(temp)) {
            assertThat(folder.uploads().get(0).read().english().flags())
                    .singleElement()
                    .hasFieldOrPropertyWithValue("text", "Several uploads have this name; keep one of: a, a.zip.");
        }
    }

    private void assertRefused(Path path, String end) {
        assertThatThrownBy(() -> open(path))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith(path.toString())
                .hasMessageEndingWith(end);
    }

    private List<String> ids(Path path) throws IOException {
        try (ClassFolder folder = open(path)) {
            return folder.uploads().stream().map(Upload::id).toList();
        }
    }

    private ClassFolder open(Path path) throws IOException {
        return ClassFolder.open(path, temp.resolve("out"), List.of("lab.Primes"), Language.EN);
    }
}
