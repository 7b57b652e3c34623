package grader.compile;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import grader.compile.Attempt.Problem;
import grader.compile.Attempt.Signature;
import grader.compile.MemoryFiles.Source;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler in memory. It keeps its view of the JDK from run to run, so it serves one thread. */
final class Javac {
    private static final String RELEASE = "25";

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager jdk =
            new JdkFiles(compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));

    /**
     * @param given class files by binary name
     * @param inspected the classes whose methods are wanted
     * @return nothing if javac broke down, which it does on some odd programs
     */
    Optional<Attempt> compile(List<Source> sources, Map<String, byte[]> given, Collection<String> inspected) {
        var files = new MemoryFiles(jdk, given);
        var problems = new Problems();
        var task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, problems, options(), null, sources);
        var progress = new Progress(task, problems, inspected);
        task.addTaskListener(progress);
        boolean compiled;
        try {
            compiled = task.call();
        } catch (RuntimeException crash) {
            if (crash.getCause() instanceof VirtualMachineError exhausted) {
                throw exhausted;
            }
            return Optional.empty();
        }
        if (!compiled && problems.errors.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Attempt(
                progress.parsed,
                problems.errors,
                problems.warnings,
                progress.methods,
                files.classes(),
                files.origins()));
    }

    private static List<String> options() {
        var options = new ArrayList<>(List.of("-proc:none", "-g", "-XDstringConcat=inline", Lint.OPTION));
        // At the usual limit of 100, one file's warnings would hide another's.
        options.addAll(List.of("-Xmaxwarns", String.valueOf(Integer.MAX_VALUE), "-Xmaxerrs", "1000"));
        // On that JDK itself the option only makes javac open a view of the JDK anew for each run.
        if (!String.valueOf(Runtime.version().feature()).equals(RELEASE)) {
            options.addAll(List.of("--release", RELEASE));
        }
        return options;
    }

    private static final class Problems implements DiagnosticListener<JavaFileObject> {
        private final List<Problem> errors = new ArrayList<>();
        private final List<Problem> warnings = new ArrayList<>();

        @Override
        public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
            String code = diagnostic.getCode().replaceFirst("compiler\\.\\w+\\.", "");
            boolean isError = diagnostic.getKind() == Diagnostic.Kind.ERROR;
            if (diagnostic.getSource() instanceof Source source
                    && (isError || Lint.keyOf(code).isPresent())) {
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

    private static final class Progress implements TaskListener {
        private final JavacTask task;
        private final Problems problems;
        private final Collection<String> inspected;
        private final Map<String, List<Signature>> methods = new HashMap<>();
        private boolean parsed;

        Progress(JavacTask task, Problems problems, Collection<String> inspected) {
            this.task = task;
            this.problems = problems;
            this.inspected = inspected;
        }

        @Override
        public void started(TaskEvent event) {
            TypeElement type = event.getTypeElement();
            if (event.getKind() == TaskEvent.Kind.ANALYZE
                    && inspected.contains(type.getQualifiedName().toString())) {
                methods.putIfAbsent(type.getQualifiedName().toString(), new Signatures(task).of(type));
            }
        }

        @Override
        public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.PARSE) {
                parsed = problems.errors.isEmpty();
            }
        }
    }
}
