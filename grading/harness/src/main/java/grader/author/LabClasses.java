package grader.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import grader.lab.Jars;
import grader.lab.LabException;
import grader.results.Location;
import grader.source.SourceFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * A lab's reference, given classes and tests, compiled together in one run of javac.
 *
 * @param classes by internal name
 * @param origins the source of each, with its path in the lab's folder
 */
record LabClasses(SortedMap<String, byte[]> classes, Map<String, SourceFile> origins) {
    private static final int MOST_ERRORS = 10;

    /** Views show the names of their parameters, and linking each concatenation at its first use is slow. */
    private static final List<String> OPTIONS =
            List.of("-g", "-parameters", "-proc:none", "-nowarn", "-XDstringConcat=inline");

    static LabClasses compile(List<SourceFile> sources, List<Path> libraries, AuthorMessages messages)
            throws IOException {
        var compiled = new LabClasses(new TreeMap<>(), new HashMap<>());
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            disk.setLocationFromPaths(StandardLocation.CLASS_PATH, Jars.forTests(libraries));
            disk.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            List<Input> inputs = sources.stream().map(Input::new).toList();
            if (javac.getTask(Writer.nullWriter(), compiled.collecting(disk), diagnostics, OPTIONS, null, inputs)
                    .call()) {
                return compiled;
            }
        }
        throw new LabException(diagnostics.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .map(problem -> messages.sentence(
                        new Location(
                                problem.getSource() instanceof Input input ? input.file.path() : LabFiles.SETTINGS,
                                (int) Math.max(1, problem.getLineNumber())),
                        "doesNotCompile",
                        problem.getMessage(Locale.ROOT)
                                .replaceAll("\\s*\\n\\s*", "; ")
                                .replaceAll(" +", " ")))
                .toList());
    }

    /** Those that come from these sources. */
    SortedMap<String, byte[]> of(Collection<SourceFile> sources) {
        Set<String> paths = sources.stream().map(SourceFile::path).collect(toSet());
        var some = new TreeMap<>(classes);
        some.keySet().removeIf(name -> !paths.contains(originOf(name).path()));
        return some;
    }

    SourceFile originOf(String name) {
        return requireNonNull(origins.get(name), name);
    }

    /** The line on which a class is declared. */
    Location locate(Class<?> type) {
        SourceFile file = originOf(Type.getInternalName(type));
        Matcher header = Pattern.compile(
                        "\\b(class|interface|record)\\s+" + Pattern.quote(type.getSimpleName()) + "\\b")
                .matcher(file.text());
        return new Location(
                file.path(),
                header.find()
                        ? (int) file.text().substring(0, header.end()).lines().count()
                        : 1);
    }

    /** The line on which a method is declared: the last that names it, up to its first statement. */
    Location locate(Method method) {
        String owner = Type.getInternalName(method.getDeclaringClass());
        if (!classes.containsKey(owner)) {
            return new Location(method.getDeclaringClass().getName(), 1);
        }
        var type = new ClassNode();
        new ClassReader(classes.get(owner)).accept(type, ClassReader.SKIP_FRAMES);
        List<String> lines = originOf(owner).text().lines().toList();
        int first = type.methods.stream()
                .filter(node ->
                        node.name.equals(method.getName()) && node.desc.equals(Type.getMethodDescriptor(method)))
                .flatMap(node -> Arrays.stream(node.instructions.toArray()))
                .mapToInt(instruction -> instruction instanceof LineNumberNode number ? number.line : lines.size())
                .min()
                .orElse(lines.size());
        int line = IntStream.iterate(first, above -> above > 0, above -> above - 1)
                .filter(number -> lines.get(number - 1).contains(' ' + method.getName()))
                .findFirst()
                .orElse(first);
        return new Location(originOf(owner).path(), line);
    }

    private JavaFileManager collecting(JavaFileManager disk) {
        return new ForwardingJavaFileManager<>(disk) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    JavaFileManager.Location place, String className, JavaFileObject.Kind kind, FileObject source) {
                String name = className.replace('.', '/');
                origins.put(name, ((Input) source).file);
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    private static final class Input extends SimpleJavaFileObject {
        private final SourceFile file;

        Input(SourceFile file) {
            super(Path.of("/").toUri().resolve(URLEncoder.encode(file.name(), UTF_8)), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return file.text();
        }
    }
}
