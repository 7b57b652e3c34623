package grader.rules;

import grader.calls.Body;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds constructs of the language in what javac made of them. Each answer is a line. */
final class Constructs {
    private static final String SWITCHES = "java/lang/runtime/SwitchBootstraps";

    /** A pattern of one of these only serves to put a guard on a value. */
    private static final List<String> VALUES = List.of("java/lang/String", "java/lang/Integer", "java/lang/Character");

    private Constructs() {}

    static Optional<Integer> loopIn(Body body) {
        InsnList all = body.method().instructions;
        List<AbstractInsnNode> code = body.code();
        return code.stream()
                .filter(instruction ->
                        instruction instanceof JumpInsnNode jump && all.indexOf(jump.label) < all.indexOf(jump))
                .map(jump -> code.stream()
                        .dropWhile(instruction -> all.indexOf(instruction) < all.indexOf(((JumpInsnNode) jump).label))
                        .limit(3)
                        .toList())
                // When a guard fails, a switch goes back to look for the next pattern.
                .filter(start -> !isSwitch(start.getLast()))
                .map(start -> Body.lineOf(start.getFirst()))
                .min(Integer::compare);
    }

    /** {@code instanceof}, a switch on types, or a look at an object's class to the same end. */
    static Optional<Integer> typeTestIn(Body body) {
        List<AbstractInsnNode> code = body.code();
        return IntStream.range(0, code.size())
                .filter(i -> code.get(i).getOpcode() == Opcodes.INSTANCEOF
                        || switchesOnTypes(code.get(i))
                        || calls(code.get(i), "java/lang/Class", "isInstance", "isAssignableFrom")
                        || comparesAClass(code, i))
                .mapToObj(i -> Body.lineOf(code.get(i)))
                .findFirst();
    }

    /** The line on which a body that never returns makes that exception. */
    static Optional<Integer> onlyThrows(Body body, Class<? extends Throwable> thrown) {
        boolean returns = body.code().stream()
                .anyMatch(instruction ->
                        instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN);
        return body.code().stream()
                .filter(instruction -> !returns
                        && instruction instanceof TypeInsnNode made
                        && made.getOpcode() == Opcodes.NEW
                        && made.desc.equals(Type.getInternalName(thrown)))
                .map(Body::lineOf)
                .findFirst();
    }

    /** Whether it is empty, or only returns a constant or a parameter. */
    static boolean doesNothing(Body body) {
        return body.code().size() <= 2
                && body.code().stream()
                        .allMatch(instruction -> instruction.getOpcode() <= Opcodes.ALOAD
                                || (instruction.getOpcode() >= Opcodes.IRETURN
                                        && instruction.getOpcode() <= Opcodes.RETURN));
    }

    private static boolean isSwitch(AbstractInsnNode instruction) {
        return instruction instanceof InvokeDynamicInsnNode site
                && site.bsm.getOwner().equals(SWITCHES);
    }

    private static boolean switchesOnTypes(AbstractInsnNode instruction) {
        if (!(instruction instanceof InvokeDynamicInsnNode site && isSwitch(site) && site.name.equals("typeSwitch"))) {
            return false;
        }
        String selector = Type.getArgumentTypes(site.desc)[0].getInternalName();
        return !VALUES.contains(selector)
                && Arrays.stream(site.bsmArgs)
                        .anyMatch(label -> label instanceof Type type
                                && !type.getInternalName().equals(selector));
    }

    private static boolean comparesAClass(List<AbstractInsnNode> code, int i) {
        if (!(code.get(i) instanceof MethodInsnNode call && call.name.equals("getClass"))) {
            return false;
        }
        List<AbstractInsnNode> next = code.subList(i + 1, Math.min(code.size(), i + 4));
        boolean withALiteral = Stream.of(code.get(Math.max(0, i - 2)), next.getFirst())
                .anyMatch(other -> other instanceof LdcInsnNode constant && constant.cst instanceof Type);
        return withALiteral
                || (calls(next.getFirst(), "java/lang/Class", "getName", "getSimpleName")
                        && next.stream()
                                .anyMatch(other -> calls(other, "java/lang/String", "equals", "endsWith", "contains")));
    }

    private static boolean calls(AbstractInsnNode instruction, String owner, String... names) {
        return instruction instanceof MethodInsnNode call
                && call.owner.equals(owner)
                && List.of(names).contains(call.name);
    }
}
