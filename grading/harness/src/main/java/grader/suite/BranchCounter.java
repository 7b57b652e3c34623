package grader.suite;

import grader.lab.ClassLinks;
import grader.machine.Hooks;
import grader.machine.Probes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.internal.data.CRC64;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** JaCoCo's branches in the classes under test. */
public final class BranchCounter {
    private final Map<String, byte[]> classes;
    private final Map<Long, String> names = new TreeMap<>();

    /** The branches of one line. */
    public record Fork(String className, String method, int line, int missed, int total) {}

    /** @param classes by internal name, with the targets among them */
    public BranchCounter(Map<String, byte[]> classes, List<String> targets) {
        this.classes = classes;
        classes.forEach((name, bytes) -> {
            if (targets.contains(ClassLinks.topLevel(name))) {
                names.put(CRC64.classId(bytes), name);
            }
        });
    }

    /** All the classes, the targets with their probes. */
    public Map<String, byte[]> withProbes() {
        var instrumenter = new Instrumenter((id, _, count, code) -> {
            code.visitLdcInsn(id);
            code.visitLdcInsn(count);
            code.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Hooks.class), "probes", "(JI)[Z", false);
            return 3;
        });
        var probed = new TreeMap<>(classes);
        try {
            for (String name : names.values()) {
                probed.put(name, instrumenter.instrument(classes.get(name), name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return probed;
    }

    /** Moves what was reached since the last call into a store. */
    public void drain(Probes probes, ExecutionDataStore into) {
        names.forEach((id, name) -> probes.recorded(id).ifPresent(hits -> {
            into.put(new ExecutionData(id, name, hits.clone()));
            Arrays.fill(hits, false);
        }));
    }

    /** In the order of the source. */
    public List<Fork> forks(ExecutionDataStore reached) {
        var forks = new ArrayList<Fork>();
        var analyzer = new Analyzer(reached, type -> addForks(type, forks));
        try {
            for (String name : names.values()) {
                analyzer.analyzeClass(classes.get(name), name);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        forks.sort(Comparator.comparing(Fork::className).thenComparing(Fork::line));
        return forks;
    }

    private static void addForks(IClassCoverage type, List<Fork> forks) {
        for (IMethodCoverage method : type.getMethods()) {
            for (int line = method.getFirstLine(); line > 0 && line <= method.getLastLine(); line++) {
                ICounter branches = method.getLine(line).getBranchCounter();
                if (branches.getTotalCount() > 0) {
                    forks.add(new Fork(
                            ClassLinks.topLevel(type.getName()),
                            FaultKind.shown(type.getName(), method.getName()),
                            line,
                            branches.getMissedCount(),
                            branches.getTotalCount()));
                }
            }
        }
    }
}
