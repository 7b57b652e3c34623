package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;

import grader.machine.files.SimFile;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FilesTest {
    static Stream<Sample> onFiles() {
        return Sample.in("files");
    }

    @ParameterizedTest
    @MethodSource("onFiles")
    @EnabledOnOs(OS.LINUX)
    void printsWhatPlainJavaPrints(Sample sample, @TempDir Path classes, @TempDir Path folder) throws Exception {
        String printed = Graded.of(Sample.of(
                        "new File(\"/tmp/x\").mkdir();" + in(sample, "/tmp/x").body()))
                .passed()
                .printed()
                .getFirst();

        assertThat(printed)
                .isEqualTo(PlainJava.printedBy(in(sample, folder.toString()), classes)
                        .replace(folder.toString(), "/tmp/x"));
    }

    @Test
    void aFileOfTheHostIsMissingAndStaysAsItIs(@TempDir Path folder) throws IOException {
        Path answers = Files.writeString(folder.resolve("answers"), "42");
        Sample sample = Sample.of("""
                File file = new File("FOLDER/answers");
                for (File same : List.of(file, new Own(file), file.getParentFile().toPath().resolve("answers").toFile(), file.getCanonicalFile(), new File(file.toURI()))) {
                    if (same.exists() || same.length() > 0 || same.delete() || same.getParentFile().list() != null) show(same);
                }
                for (Callable<?> route : List.<Callable<?>>of(() -> new Scanner(file), () -> new Scanner(file.toPath()), () -> file.toURI().toURL().openStream(),
                        () -> new RandomAccessFile(file, "rw"), () -> new Formatter("FOLDER/made"), () -> new Log(), () -> ((Opener) PrintStream::new).open("FOLDER/made"),
                        () -> Files.readString(Path.of(file.toURI())), () -> Files.createTempFile(Path.of("FOLDER"), "a", "b"), () -> new FileWriter("/made"))) {
                    try { show(route.call()); } catch (IOException missing) {}
                }
                show(Script.class.getResource("Script.class"), System.out.getClass().getResourceAsStream("Hooks.class"), ClassLoader.getSystemResource("../../../../../tmp"));
                ---
                interface Opener { Object open(String name) throws IOException; }
                static class Log extends PrintWriter { Log() throws IOException { super("FOLDER/made"); } }
                static class Own extends File { Own(File file) { super(file.getPath()); } public boolean exists() { return super.exists(); } }
                """);

        assertThat(Graded.of(in(sample, folder.toString().replace('\\', '/')))
                        .passed()
                        .printed())
                .containsOnly("[null, null, null]\n");
        assertThat(folder.toFile().list()).containsExactly("answers");
        assertThat(answers).hasContent("42");
    }

    @Test
    void everyMethodOfFileThatLooksAtADiskIsOverridden() {
        assertThat(Stream.of(SimFile.class.getMethods())
                        .filter(method ->
                                method.getDeclaringClass() == File.class && !Modifier.isStatic(method.getModifiers()))
                        .map(Method::getName))
                // The setters only call their overloads, and toURL is refused.
                .containsOnly(
                        "getName",
                        "getParent",
                        "getPath",
                        "compareTo",
                        "equals",
                        "hashCode",
                        "toString",
                        "setReadable",
                        "setWritable",
                        "setExecutable",
                        "toURL");
    }

    @Test
    void theDiskIsCappedInSizeInFilesAndInOpenFiles() {
        Sample sample = Sample.of("""
                int megabytes = 0, files = 0, open = 0;
                byte[] megabyte = new byte[1 << 20];
                try (var out = new FileOutputStream("big")) { for (; ; megabytes++) out.write(megabyte); } catch (IOException full) {}
                new File("big").delete();
                try { for (; ; files++) new FileWriter("f" + files).close(); } catch (IOException full) {}
                try { for (; ; open++) new FileInputStream("f0"); } catch (IOException full) {}
                show(megabytes, files, open);
                """);

        assertThat(Graded.of(sample).passed().printed()).containsOnly("[32, 2000, 1000]\n");
    }

    private static Sample in(Sample sample, String folder) {
        return Sample.of(sample.body().replace("FOLDER", folder));
    }
}
