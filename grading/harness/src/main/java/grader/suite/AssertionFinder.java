package grader.suite;

import grader.calls.Body;
import grader.calls.CallGraph;
import grader.calls.CallSite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells whether a test has an assertion that could fail, in itself or in what it calls. It reads the code rather than
 * watch it run, as a right test may only reach its {@code fail()} on a faulty class.
 */
public final class AssertionFinder {
    private final CallGraph graph;
    private final Map<String, Boolean> known = new HashMap<>();

    public AssertionFinder(Map<String, byte[]> tests) {
        graph = new CallGraph(tests);
    }

    public boolean asserts(String className, String method) {
        return known.computeIfAbsent(className + '#' + method, _ -> {
            List<Body> roots = graph.methodsOf(className.replace('.', '/'))
                    .filter(body -> body.method().name.equals(method) || runsAfterEach(body))
                    .toList();
            List<CallSite> calls = graph.reachedFrom(roots).stream()
                    .flatMap(body -> graph.callsIn(body).stream())
                    .filter(call -> !isSwallowed(call))
                    .toList();
            return calls.stream().anyMatch(AssertionFinder::canFailByItself)
                    || (calls.stream().anyMatch(call -> isOfAssertJ(call, "(assertThat|then).*") && !isForegone(call))
                            && calls.stream().anyMatch(call -> isOfAssertJ(call, TestApi.ASSERTJ_CHECK.pattern())));
        });
    }

    private static boolean runsAfterEach(Body body) {
        return Stream.ofNullable(body.method().visibleAnnotations)
                .flatMap(List::stream)
                .anyMatch(annotation -> annotation.desc.endsWith("/AfterEach;"));
    }

    private static boolean canFailByItself(CallSite call) {
        if (call.owner().equals("org/junit/jupiter/api/Assertions")) {
            return call.name().equals("fail")
                    || !(call.name().matches("assertAll|assertTimeout.*") || isForegone(call));
        }
        AbstractInsnNode next = call.instruction().getNext();
        boolean isThrown = call.name().equals("<init>") && next != null && next.getOpcode() == Opcodes.ATHROW;
        return (isThrown && !call.owner().equals("java/lang/MatchException")) || isOfAssertJ(call, "fail.*|.*ThrownBy");
    }

    private static boolean isOfAssertJ(CallSite call, String names) {
        return call.owner().startsWith("org/assertj/") && call.name().matches(names);
    }

    /** As {@code assertTrue(true)}, {@code assertEquals(x, x)} or {@code assertNotNull} on a number. */
    private static boolean isForegone(CallSite call) {
        int count = Type.getArgumentCount(call.descriptor());
        var arguments = new ArrayList<AbstractInsnNode>();
        // Above a frame lie two branches, and so a value that is not known.
        for (AbstractInsnNode before = call.instruction().getPrevious();
                before != null && !(before instanceof FrameNode) && arguments.size() < count;
                before = before.getPrevious()) {
            boolean boxes = before instanceof MethodInsnNode boxing
                    && boxing.name.equals("valueOf")
                    && boxing.desc.matches("\\(.\\)Ljava/lang/(?!String).*");
            if (boxes && arguments.size() == count - 1 && call.name().equals("assertNotNull")) {
                return true;
            }
            if (before.getOpcode() >= 0 && !boxes) {
                arguments.addFirst(before);
            }
        }
        if (arguments.size() < count || !(call.instruction() instanceof MethodInsnNode)) {
            return false;
        }
        boolean areLoads = arguments.stream().allMatch(argument -> argument.getOpcode() <= Opcodes.ALOAD);
        return arguments.stream().allMatch(argument -> argument.getOpcode() <= Opcodes.LDC)
                || (areLoads
                        && count > 1
                        && arguments.get(0) instanceof VarInsnNode one
                        && arguments.get(1) instanceof VarInsnNode other
                        && one.var == other.var);
    }

    /** Whether it stands in a {@code try} that catches its failure, in a method that throws nothing again. */
    private static boolean isSwallowed(CallSite call) {
        InsnList code = call.in().method().instructions;
        int at = code.indexOf(call.instruction());
        return call.in().method().tryCatchBlocks.stream()
                        .anyMatch(block -> block.type != null
                                && block.type.matches("java/lang/(Throwable|(Assertion)?Error)|.*/AssertionFailedError")
                                && code.indexOf(block.start) <= at
                                && at < code.indexOf(block.end))
                && call.in().code().stream().noneMatch(instruction -> instruction.getOpcode() == Opcodes.ATHROW);
    }
}
