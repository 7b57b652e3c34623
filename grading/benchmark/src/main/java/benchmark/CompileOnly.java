package benchmark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** The baseline: one JVM that only compiles a class, on every core, with a reused file manager and no file written. */
public final class CompileOnly {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final ThreadLocal<StandardJavaFileManager> FILES =
            ThreadLocal.withInitial(() -> JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8));

    private CompileOnly() {}

    /** @param arguments the class, and the class path */
    public static void main(String[] arguments) throws IOException {
        List<Path> submissions = Classes.submissions(Path.of(arguments[0]));
        long compiled = submissions.parallelStream()
                .filter(submission -> compiles(submission, Path.of(arguments[1])))
                .count();
        if (compiled < submissions.size() / 2) {
            throw new IllegalStateException("Most of the class does not compile, so this would be no baseline");
        }
    }

    /** Compiles into that folder the classes that a lab gives to students, and the reference, which they may use. */
    static Path givenClasses(Path lab, Path folder) throws IOException {
        Path given = lab.resolve("tests/given");
        if (Files.isDirectory(given)) {
            StandardJavaFileManager files = JAVAC.getStandardFileManager(null, null, StandardCharsets.UTF_8);
            var sources = new ArrayList<>(Classes.sources(given));
            sources.addAll(Classes.sources(lab.resolve("reference")));
            List<String> options = List.of("-proc:none", "-nowarn", "-d", folder.toString());
            if (!JAVAC.getTask(null, files, null, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call()) {
                throw new IllegalStateException(lab + " needs libraries, which the baseline does not have");
            }
        }
        return folder;
    }

    static boolean compiles(Path submission, Path classPath) {
        StandardJavaFileManager files = FILES.get();
        JavaFileManager discarding = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return OutputStream.nullOutputStream();
                    }
                };
            }
        };
        try {
            List<String> options = List.of("-proc:none", "-cp", classPath.toString());
            return JAVAC.getTask(
                            Writer.nullWriter(),
                            discarding,
                            null,
                            options,
                            null,
                            files.getJavaFileObjectsFromPaths(Classes.sources(submission)))
                    .call();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
