package grader.session;

import static java.util.Objects.requireNonNull;

import grader.source.SourceFile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A constant whose value in the student's file is not the one that the assignment states. */
record ChangedConstant(String name, int found, int stated) {
    /** Only one that the failed check may have gone through counts: javac inlines it, so the source must name it. */
    static Optional<ChangedConstant> find(Attempt.Setup setup, BitSet reached) {
        String className = setup.exercise().className();
        ClassNode type = setup.program().image().original(className).orElseThrow();
        SourceFile file = setup.program().program().origins().get(type.name);
        Map<String, Integer> stated = setup.exercise().constants();
        return type.fields.stream()
                .filter(field -> file != null && stated.containsKey(field.name) && field.value instanceof Integer)
                .map(field ->
                        new ChangedConstant(field.name, (Integer) field.value, requireNonNull(stated.get(field.name))))
                .filter(constant -> constant.found != constant.stated)
                .filter(constant -> type.methods.stream()
                        .filter(method -> wasRun(method, setup, reached))
                        .anyMatch(method -> constant.isNamedIn(method, requireNonNull(file))))
                .findFirst();
    }

    private static boolean wasRun(MethodNode method, Attempt.Setup setup, BitSet reached) {
        return setup.exercise().declarations().stream()
                .anyMatch(declaration -> declaration.name().equals(method.name)
                        && reached.get(declaration.index())
                        && !setup.standIns().containsKey(declaration));
    }

    private boolean isNamedIn(MethodNode method, SourceFile file) {
        IntSummaryStatistics lines = Arrays.stream(method.instructions.toArray())
                .filter(LineNumberNode.class::isInstance)
                .mapToInt(number -> ((LineNumberNode) number).line)
                .summaryStatistics();
        return file.text()
                .lines()
                .limit(Math.max(0, lines.getMax()))
                .skip(lines.getMin() - 1L)
                .anyMatch(Pattern.compile("\\b" + name + "\\b").asPredicate());
    }
}
