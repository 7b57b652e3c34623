package grader.rewrite;

import grader.machine.Probes;
import grader.results.GradedSource;
import grader.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.internal.data.CRC64;
import org.objectweb.asm.MethodTooLargeException;

/** JaCoCo on student classes: its probes go in before our rules, and its analysis reads the original bytes. */
public final class Coverage {
    private static final Instrumenter INSTRUMENTER = new Instrumenter((classId, name, count, code) -> {
        code.visitLdcInsn(classId);
        code.visitLdcInsn(count);
        Code.hook("probes", "(JI)[Z").accept(code);
        return 3;
    });

    private final SortedSet<Integer> codeLines = new TreeSet<>();
    private final Set<Integer> reachedLines = new HashSet<>();

    static byte[] withProbes(byte[] original, String name) {
        try {
            return INSTRUMENTER.instrument(original, name);
        } catch (IOException e) {
            if (e.getCause() instanceof MethodTooLargeException tooLarge) {
                throw tooLarge;
            }
            throw new UncheckedIOException(e);
        }
    }

    /** Counts in one of the classes of a source file. */
    void add(String name, byte[] original, Probes probes) {
        var store = new ExecutionDataStore();
        long id = CRC64.classId(original);
        probes.recorded(id).ifPresent(hits -> store.put(new ExecutionData(id, name, hits)));
        try {
            new Analyzer(store, this::add).analyzeClass(original, name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Constructors that javac adds, and nobody calls, are not the student's lines. */
    private void add(IClassCoverage type) {
        for (IMethodCoverage method : type.getMethods()) {
            boolean implicit = method.getName().equals("<init>")
                    && method.getInstructionCounter().getTotalCount() <= 3;
            for (int line = method.getFirstLine(); line > 0 && line <= method.getLastLine() && !implicit; line++) {
                int status = method.getLine(line).getStatus();
                if (status != ICounter.EMPTY) {
                    codeLines.add(line);
                }
                if (status > ICounter.NOT_COVERED) {
                    reachedLines.add(line);
                }
            }
        }
    }

    public GradedSource of(SourceFile file) {
        List<Integer> missed =
                codeLines.stream().filter(line -> !reachedLines.contains(line)).toList();
        return new GradedSource(file.path(), file.sha256(), codeLines.size(), missed);
    }
}
