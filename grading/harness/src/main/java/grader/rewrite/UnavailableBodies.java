package grader.rewrite;

import grader.compile.Repair;
import grader.results.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Turns the throw that stands for a missing body into a stop with a name, which no {@code catch} or {@code assertThrows}
 * can hide. Such a body is what the compiler's recovery left in place of a broken one, or the skeleton's.
 */
final class UnavailableBodies {
    private static final String UNWRITTEN = "java/lang/UnsupportedOperationException";
    private static final Map<String, Outcome> LEFT_BY_RECOVERY = Map.of(
            Type.getInternalName(Repair.BROKEN_BODY), Outcome.DOES_NOT_COMPILE,
            Type.getInternalName(Repair.ABSENT_BODY), Outcome.WRONG_DECLARATION);

    private final List<Target> askedFor;

    /** @param askedFor only these can be unwritten: a student's own {@code Iterator.remove} throws the same on purpose */
    UnavailableBodies(List<Target> askedFor) {
        this.askedFor = askedFor;
    }

    /** @param original the same class before JaCoCo added its probes */
    void rewrite(ClassNode type, ClassNode original) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
                    Outcome outcome = call.owner.equals(UNWRITTEN) && isUnwritten(original, method)
                            ? Outcome.NOT_WRITTEN
                            : LEFT_BY_RECOVERY.get(call.owner);
                    if (outcome != null) {
                        method.instructions.insert(
                                call,
                                Code.of(
                                        new LdcInsnNode(outcome.name()),
                                        new LdcInsnNode(method.name),
                                        Code.hook(
                                                "unavailable",
                                                "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Error;"),
                                        new InsnNode(Opcodes.POP)));
                    } else if (call.owner.equals(UNWRITTEN) && askedFor.isEmpty()) {
                        method.instructions.insert(call, Code.hook("unsupported", "()V"));
                    }
                }
            }
        }
    }

    private boolean isUnwritten(ClassNode original, MethodNode probed) {
        return askedFor.stream()
                        .anyMatch(target -> target.owner().equals(original.name)
                                && (target.name().equals(probed.name) || probed.name.equals("<init>")))
                && original.methods.stream()
                        .anyMatch(method -> method.name.equals(probed.name)
                                && method.desc.equals(probed.desc)
                                && onlyThrows(method));
    }

    private static boolean onlyThrows(MethodNode method) {
        var body = new ArrayList<AbstractInsnNode>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() >= 0 && instruction.getOpcode() != Opcodes.LDC) {
                body.add(instruction);
            }
        }
        // A constructor starts with the two instructions of super().
        int start = method.name.equals("<init>") ? 2 : 0;
        return body.size() == start + 4
                && body.get(start) instanceof TypeInsnNode
                && body.getLast().getOpcode() == Opcodes.ATHROW;
    }
}
