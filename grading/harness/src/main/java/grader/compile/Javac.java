package grader.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import grader.compile.JavacRun.Problem;
import grader.compile.MemoryFiles.Source;
import grader.source.ExpectedClass;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler in memory. It keeps its view of the JDK from run to run, so it serves one thread. */
final class Javac {
    /** At the usual limit of 100, one file's errors and warnings would hide another's. */
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-g",
            "-parameters",
            "-XDstringConcat=inline",
            Lint.OPTION,
            "-Xmaxwarns",
            "0",
            "-Xmaxerrs",
            "1000");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager libraries;

    Javac(List<Path> classPath) {
        StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        try {
            standard.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        libraries = new LibraryFiles(standard);
    }

    /**
     * @param visible the classes to compile against, before those of the class path
     * @param inspected the classes whose members are wanted
     * @return nothing if javac broke down, which it does on some odd programs
     */
    Optional<JavacRun> compile(List<Source> sources, List<ClassFile> visible, Collection<ExpectedClass> inspected) {
        var files = new MemoryFiles(libraries, visible);
        var problems = new Problems();
        var task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, problems, OPTIONS, null, sources);
        try {
            Iterable<? extends CompilationUnitTree> units = task.parse();
            if (!problems.errors.isEmpty()) {
                return Optional.of(new JavacRun(null, problems.errors, List.of(), Map.of(), Map.of(), Map.of()));
            }
            task.analyze();
            var model = new Model(task, sources, units);
            Map<String, List<JavacRun.Signature>> members = model.membersOf(inspected);
            if (problems.errors.isEmpty()) {
                task.generate();
            }
            return Optional.of(
                    new JavacRun(model, problems.errors, problems.warnings, members, files.classes(), files.origins()));
        } catch (IOException | RuntimeException crash) {
            if (crash.getCause() instanceof VirtualMachineError exhausted) {
                throw exhausted;
            }
            return Optional.empty();
        }
    }

    private static final class Problems implements DiagnosticListener<JavaFileObject> {
        private final List<Problem> errors = new ArrayList<>();
        private final List<Problem> warnings = new ArrayList<>();

        @Override
        public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
            String code = diagnostic.getCode().replaceFirst("compiler\\.\\w+\\.", "");
            boolean isError = diagnostic.getKind() == Diagnostic.Kind.ERROR;
            if (!(diagnostic.getSource() instanceof Source source)) {
                if (isError) {
                    throw new IllegalStateException("An error outside any source: " + diagnostic);
                }
            } else if (isError || Lint.keyOf(code).isPresent()) {
                int offset = (int) Math.max(0, diagnostic.getPosition());
                long start = diagnostic.getStartPosition();
                (isError ? errors : warnings)
                        .add(new Problem(
                                source,
                                code,
                                start < 0 ? offset : (int) Math.min(start, offset),
                                offset,
                                (int) Math.max(offset, diagnostic.getEndPosition()),
                                (int) Math.max(1, diagnostic.getLineNumber()),
                                diagnostic.getMessage(Locale.ROOT)));
            }
        }
    }
}
