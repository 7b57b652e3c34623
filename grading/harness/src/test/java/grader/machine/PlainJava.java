package grader.machine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Runs a sample as {@code javac} and {@code java} would, with none of the harness. */
final class PlainJava {
    private PlainJava() {}

    static String printedBy(Sample sample, Path folder) throws IOException, ReflectiveOperationException {
        Path source = Files.writeString(folder.resolve("Script.java"), sample.source());
        var errors = new ByteArrayOutputStream();
        String[] arguments = {"-proc:none", "-g", "-encoding", "UTF-8", "-cp", "", "-d", "" + folder, "" + source};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments))
                .as(errors.toString(UTF_8))
                .isZero();
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        var printed = new ByteArrayOutputStream();
        try (var loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            loader.clearAssertionStatus();
            System.setIn(new ByteArrayInputStream("12 34\nhéllo wörld\n3.5\nfin\n".getBytes(UTF_8)));
            System.setOut(new PrintStream(printed, true, UTF_8));
            System.setErr(new PrintStream(printed, true, UTF_8));
            loader.loadClass("lab.Script").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
        return printed.toString(UTF_8).replace("\r\n", "\n");
    }
}
