package grader.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import grader.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Fills {@code target/classes} and {@code target/test-classes} as Maven's compiler would, but stops for no error. */
final class OrdinaryBuild {
    private static final String MAIN = "src/main/java/";
    static final String TESTS = "src/test/java/";

    private final Path project;
    private final Path classes;
    private final Path testClasses;

    /** The first error of a file. */
    record Rejected(SourceFile file, long line, String message) {}

    OrdinaryBuild(Path project) {
        this.project = project;
        classes = project.resolve("target/classes");
        testClasses = project.resolve("target/test-classes");
    }

    Path project() {
        return project;
    }

    Path testClasses() {
        return testClasses;
    }

    List<Path> classPath() {
        return List.of(testClasses, project.resolve("src/test/resources"), classes);
    }

    /** Whether it compiles. */
    boolean compileMain(List<SourceFile> files) {
        List<SourceFile> main =
                files.stream().filter(file -> file.path().startsWith(MAIN)).toList();
        return compile(main, classes, List.of()).isEmpty();
    }

    /** Compiles those of the files that do compile, and gives the others. */
    List<Rejected> compileTests(List<SourceFile> files) {
        var left = new ArrayList<>(files);
        var rejected = new ArrayList<Rejected>();
        for (List<Rejected> errors; !(errors = compile(left, testClasses, List.of(classes))).isEmpty(); ) {
            errors.stream().filter(error -> left.remove(error.file())).forEach(rejected::add);
        }
        return rejected;
    }

    List<SourceFile> readTests() {
        var tests = new ArrayList<SourceFile>();
        try {
            for (Path file : filesUnder(project.resolve(TESTS), ".java")) {
                String path = project.relativize(file).toString().replace(File.separatorChar, '/');
                tests.add(SourceFile.decode(path, Files.readAllBytes(file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return tests;
    }

    private static List<Rejected> compile(List<SourceFile> files, Path into, List<Path> against) {
        try {
            for (Path stale : filesUnder(Files.createDirectories(into), ".class")) {
                Files.deleteIfExists(stale);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (files.isEmpty()) {
            return List.of();
        }
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<String> options = List.of("-proc:none", "-g", "-d", into.toString(), "-cp", TestClassPath.after(against));
        List<Text> texts = files.stream().map(Text::new).toList();
        ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, diagnostics, options, null, texts)
                .call();
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> new Rejected(
                        error.getSource() instanceof Text text ? text.file : files.getFirst(),
                        error.getLineNumber(),
                        error.getMessage(Locale.ROOT)))
                .toList();
    }

    static List<Path> filesUnder(Path folder, String ending) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && file.toString().endsWith(ending)
                            && !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        }
    }

    private static final class Text extends SimpleJavaFileObject {
        private final SourceFile file;

        Text(SourceFile file) {
            super(URI.create("text:///" + URLEncoder.encode(file.name(), UTF_8)), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return file.text();
        }
    }
}
