package acceptance;

import static acceptance.Uploads.FAULTY;
import static acceptance.Uploads.FILE;
import static acceptance.Uploads.RIGHT;
import static acceptance.Uploads.SOURCES;
import static acceptance.Uploads.UNTOUCHED;
import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Note;
import grader.results.SubmissionResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A Moodle download, as students really fill one. */
class MessyClassTest {
    private static final String FOLDER = "_1_assignsubmission_file/";

    @TempDir
    private static Path temp;

    private static Map<String, SubmissionResult> results;
    private static Grade grade;

    @BeforeAll
    static void gradeTheDownload() throws IOException {
        var download = new Uploads();
        addRightWork(download);
        addProblems(download);
        grade = Grade.ok(
                "run",
                download.asZip(temp.resolve("download.zip")),
                "--out",
                temp.resolve("out"),
                "--exercise",
                Uploads.EXERCISE,
                "--lang",
                "en");
        results = Output.byId(temp.resolve("out"));
    }

    private static void addRightWork(Uploads download) throws IOException {
        Uploads project = new Uploads()
                .sourcesOf(Project.TEMPLATE, "lab/" + SOURCES)
                .with("lab/" + SOURCES + FILE, RIGHT)
                .with("lab/pom.xml", "<project/>")
                .with("lab/src/main/java/module-info.java", "module lab {}")
                .with("lab/src/test/java/shop/MyTest.java", "import org.junit.Test; class MyTest {}")
                .with("lab/target/classes/shop/Till.class", "stale")
                .with("__MACOSX/lab/" + SOURCES + "._" + FILE, new byte[] {0, 5, 22, 7});
        download.with("crlf" + FOLDER + FILE, RIGHT.replace("\n", "\r\n"))
                .with("bom" + FOLDER + FILE, "\uFEFF" + RIGHT)
                .with(
                        "ansi" + FOLDER + FILE,
                        Uploads.startingWith("int cheapest", "int numéro = 0;").getBytes("windows-1252"))
                .with("no-package" + FOLDER + FILE, RIGHT.replace("package shop;", ""))
                .with("other-package" + FOLDER + FILE, RIGHT.replace("package shop;", "package fr.lab;"))
                .with("renamed_1_assignsubmission_file_Till (1).java", RIGHT)
                .with("project_1_assignsubmission_file_/lab.zip", project.zipped())
                .with(
                        "nested" + FOLDER + "a.zip",
                        new Uploads().with("b.zip", project.zipped()).zipped())
                .with(
                        "windows" + FOLDER + "a.zip",
                        new Uploads().with("lab\\src\\shop\\" + FILE, RIGHT).zipped())
                .with("skeleton" + FOLDER + SOURCES + FILE, UNTOUCHED)
                .with("skeleton" + FOLDER + "mine/" + FILE, RIGHT)
                .with("scratch" + FOLDER + FILE, RIGHT)
                .with("scratch" + FOLDER + "Essai.java", "class Essai { void ( }")
                .with("spare" + FOLDER + FILE, RIGHT)
                .with("spare" + FOLDER + "backup.rar", "Rar!")
                .with("::error::=1+1 <b>" + FOLDER + "../../" + FILE, RIGHT);
    }

    private static void addProblems(Uploads download) throws IOException {
        download.with("two" + FOLDER + "a/" + FILE, RIGHT)
                .with("two" + FOLDER + "b/" + FILE, FAULTY)
                .with("empty" + FOLDER + "a.zip", new Uploads().zipped())
                .with(
                        "corrupt" + FOLDER + "cut.zip",
                        Arrays.copyOf(new Uploads().with(FILE, RIGHT).zipped(), 150))
                .with("rar" + FOLDER + "work.rar", "Rar!")
                .with("c" + FOLDER + "till.c", "int main() {}")
                .with("beside" + FOLDER + FILE, FAULTY)
                .with("beside" + FOLDER + "final.rar", "Rar!")
                .with("huge" + FOLDER + FILE, RIGHT + " ".repeat(1 << 20));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "crlf",
                "bom",
                "ansi",
                "no-package",
                "other-package",
                "renamed",
                "project",
                "nested",
                "windows",
                "skeleton",
                "scratch",
                "spare"
            })
    void rightWorkHasFullMarksAndItsRepairIsNoted(String name) {
        SubmissionResult result = results.get(name + "_1");

        assertThat(result.points()).isEqualTo(result.maxPoints());
        assertThat(result.flags()).isEmpty();
        assertThat(result.repairs()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "two, b/Till.java",
        "empty, empty",
        "corrupt, cut.zip",
        "rar, work.rar",
        "c, till.c",
        "beside, final.rar",
        "huge, more than 1 MB"
    })
    void whatCannotBeMarkedIsFlaggedByName(String name, String cause) {
        assertThat(results.get(name + "_1").flags()).extracting(Note::text).anyMatch(text -> text.contains(cause));
    }

    @Test
    void aNameStaysText() {
        assertThat(results.get("::error::=1+1 <b>_1").isFull()).isTrue();
        assertThat(grade.out().lines()).noneMatch(line -> line.strip().startsWith("::"));
        assertThat(temp.toFile().list()).containsOnly("download.zip", "out");
    }
}
