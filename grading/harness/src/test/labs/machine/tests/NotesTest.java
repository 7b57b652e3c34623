import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.*;

import grader.kit.OpenFiles;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class NotesTest {
    @TempDir static Path shared;
    @TempDir private File own;
    private final Path made = Files.createFile(Path.of("made-by-a-field"));

    NotesTest() throws IOException {}

    @AfterEach
    void cleanUp() throws IOException {
        Files.delete(made);
    }

    @BeforeAll
    static void setUp() throws IOException {
        Files.writeString(Path.of("set-up.txt"), "x");
        Files.writeString(shared.resolve("runs"), "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"data.txt", "src/test/resources/data.txt", "./tests/resources/data.txt"})
    void readsAResource(File file) throws IOException {
        assertThat(file).exists().hasContent("a;1\nb;2");
        assertEquals(List.of("a;1", "b;2"), Notes.read(file.getAbsolutePath()));
    }

    @Test
    void findsItOnTheClassPath() throws Exception {
        Path path = Path.of(getClass().getResource("/sub/my file.txt").toURI());
        assertEquals(List.of("é"), Notes.read(path.toString()));
        assertEquals(2, Notes.read(getClass().getClassLoader().getResource("data.txt").getFile()).size());
        assertEquals('a', Thread.currentThread().getContextClassLoader().getResourceAsStream("data.txt").read());
        assertEquals("é\n", contentOf(getClass().getResource("sub/my file.txt")));
        assertNull(getClass().getResourceAsStream("none"));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/data.txt", delimiter = ';')
    @CsvFileSource(files = "src/test/resources/data.txt", delimiter = ';')
    void takesCasesFromIt(String name, int number) throws IOException {
        assertThat(Notes.read("data.txt")).contains(name + ";" + number);
    }

    @RepeatedTest(3)
    void startsAfresh(RepetitionInfo run, @TempDir Path folder) throws IOException {
        assertThat(own).isEmptyDirectory();
        assertThat(folder).isEmptyDirectory();
        assertThat(Path.of("saves/a")).doesNotExist();
        assertThat(Path.of("set-up.txt")).hasContent("x");
        assertThat(shared.resolve("runs")).hasSize(run.getCurrentRepetition() - 1);
        assertThat(Notes.save("a", "b")).isFile().hasParent("saves").content().isEqualTo("b");

        Files.writeString(shared.resolve("runs"), ".", StandardOpenOption.APPEND);
        Files.move(Path.of("sub"), folder.resolve("sub"));
        Files.move(Path.of("data.txt"), own.toPath().resolve("data.txt"));
        Files.writeString(Path.of("set-up.txt"), "y");
        assertThat(folder).isDirectoryRecursivelyContaining("glob:**.txt");
    }

    @Test
    void failsOnAMissingFile() {
        assertThatThrownBy(() -> Notes.read("none"))
                .isInstanceOf(FileNotFoundException.class)
                .hasMessage("none (No such file or directory)");
    }

    @Test
    void closesItsFile() throws IOException {
        Notes.read("data.txt");
        assertEquals(List.of(), OpenFiles.names());
    }

    @Nested
    @TestMethodOrder(MethodOrderer.MethodName.class)
    class InOrder {
        @Test
        void first() throws IOException {
            Notes.save("kept", "1");
        }

        @Test
        void second() throws IOException {
            assertEquals(List.of("1"), Notes.read("saves/kept"));
        }
    }
}
