package grader.rules;

import grader.calls.Body;
import grader.calls.CallGraph;
import java.lang.StackWalker.StackFrame;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;

/** Looks at the stack at each method entry, for a method that is under way twice inside a call of some others. */
final class RecursionWatch implements BooleanSupplier {
    private static final int MOST_LOOKS = 20_000;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private final Set<String> roots;
    private final Set<String> ownClasses;
    private int looks;
    private boolean called;
    private boolean recursed;

    /** @param ownClasses the internal names of the student's classes */
    RecursionWatch(Collection<Body> roots, Set<String> ownClasses) {
        this.ownClasses = ownClasses;
        this.roots = roots.stream()
                .map(root -> root.owner().name + '.' + root.method().name)
                .collect(Collectors.toSet());
    }

    /** A recursive method that keeps its results in a table may have had this one from an earlier test. */
    static boolean mayRemember(Collection<Body> reached, CallGraph graph) {
        return reached.stream().noneMatch(body -> Constructs.loopIn(body).isPresent())
                && reached.stream()
                        .filter(body -> graph.reachedFrom(graph.calledBy(body)).contains(body))
                        .flatMap(body -> body.code().stream())
                        .anyMatch(instruction -> instruction instanceof FieldInsnNode field
                                && field.getOpcode() == Opcodes.GETSTATIC
                                && field.desc.matches("\\[.*|Ljava/util/.*(Map|List);"));
    }

    /** Whether there is no need to look again. */
    @Override
    public boolean getAsBoolean() {
        if (!recursed && looks++ < MOST_LOOKS) {
            List<String> stack = WALKER.walk(frames -> frames.filter(frame -> ownClasses.contains(internalName(frame)))
                    .map(frame -> internalName(frame) + '.' + frame.getMethodName() + frame.getDescriptor())
                    .toList());
            List<String> inside = stack.reversed().stream()
                    .dropWhile(method -> !roots.contains(method.substring(0, method.indexOf('('))))
                    .toList();
            called |= !inside.isEmpty();
            recursed = new HashSet<>(inside).size() < inside.size();
        }
        return recursed || looks >= MOST_LOOKS;
    }

    boolean wasCalled() {
        return called;
    }

    boolean recursed() {
        return recursed;
    }

    private static String internalName(StackFrame frame) {
        return frame.getClassName().replace('.', '/');
    }
}
