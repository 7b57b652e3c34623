package grader.suite;

import grader.calls.CallGraph;
import grader.lab.ClassLinks;
import grader.rubric.Words;
import grader.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a student is told of a faulty version that went unseen: a kind of fault and a method, never a line or a value. */
public enum FaultKind {
    BOUNDARY,
    CONDITION,
    CONSTANT,
    MISSING_CASE,
    MISSING_STEP,
    CALCULATION;

    private static final List<Set<Integer>> SAME_BUT_FOR_EQUALITY = List.of(
            Set.of(Opcodes.IFLT, Opcodes.IFLE),
            Set.of(Opcodes.IFGT, Opcodes.IFGE),
            Set.of(Opcodes.IF_ICMPLT, Opcodes.IF_ICMPLE),
            Set.of(Opcodes.IF_ICMPGT, Opcodes.IF_ICMPGE));

    /** By the first method that differs; by the class if none does. */
    public static Words describe(Map<String, byte[]> right, Map<String, byte[]> faulty) {
        var before = new CallGraph(right);
        return new CallGraph(faulty)
                .types().stream()
                        .flatMap(CallGraph::bodiesOf)
                        .flatMap(body -> before
                                .methodsOf(body.owner().name)
                                .filter(old -> old.method().name.equals(body.method().name)
                                        && old.method().desc.equals(body.method().desc))
                                .findFirst()
                                .flatMap(old -> between(old.code(), body.code()))
                                .map(kind -> kind.in(shown(body.owner().name, body.method().name)))
                                .stream())
                        .findFirst()
                        .orElseGet(() -> CALCULATION.in(
                                ClassLinks.simpleName(faulty.keySet().iterator().next())));
    }

    /** A lambda goes by the method that holds it. */
    static String shown(String className, String method) {
        String type = ClassLinks.simpleName(className.replaceAll("\\$\\d+", ""));
        String name = method.replaceFirst("lambda\\$(.*)\\$\\d+", "$1");
        return name.matches("<.*|new|static") ? type : type + '.' + name;
    }

    private Words in(String method) {
        return Words.of(language -> Messages.of(FaultKind.class, language).get(name(), method));
    }

    private static Optional<FaultKind> between(List<AbstractInsnNode> right, List<AbstractInsnNode> faulty) {
        if (right.size() != faulty.size()) {
            return Optional.of(
                    conditions(faulty) < conditions(right)
                            ? MISSING_CASE
                            : conditions(faulty) > conditions(right)
                                    ? CONDITION
                                    : faulty.size() < right.size() ? MISSING_STEP : CALCULATION);
        }
        List<FaultKind> changes = IntStream.range(0, right.size())
                .filter(i -> right.get(i).getOpcode() != faulty.get(i).getOpcode()
                        || !Objects.equals(operandOf(right.get(i)), operandOf(faulty.get(i))))
                .mapToObj(i -> of(right.get(i), faulty.get(i), right.get(Math.min(i + 1, right.size() - 1))))
                .distinct()
                .toList();
        return changes.size() > 1 ? Optional.of(CALCULATION) : changes.stream().findFirst();
    }

    private static FaultKind of(AbstractInsnNode right, AbstractInsnNode faulty, AbstractInsnNode next) {
        if (isCondition(right)) {
            return SAME_BUT_FOR_EQUALITY.stream()
                            .anyMatch(pair -> pair.containsAll(List.of(right.getOpcode(), faulty.getOpcode())))
                    ? BOUNDARY
                    : CONDITION;
        }
        if (right.getOpcode() <= Opcodes.LDC && faulty.getOpcode() <= Opcodes.LDC) {
            return isCondition(next) ? BOUNDARY : CONSTANT;
        }
        return CALCULATION;
    }

    private static long conditions(List<AbstractInsnNode> code) {
        return code.stream().filter(FaultKind::isCondition).count();
    }

    private static boolean isCondition(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.GOTO;
    }

    private static Object operandOf(AbstractInsnNode instruction) {
        return switch (instruction) {
            case IntInsnNode number -> number.operand;
            case LdcInsnNode constant -> constant.cst;
            case VarInsnNode local -> local.var;
            case IincInsnNode increment -> increment.incr;
            case FieldInsnNode field -> field.name;
            case MethodInsnNode call -> call.name;
            default -> "";
        };
    }
}
