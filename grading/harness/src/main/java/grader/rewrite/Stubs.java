package grader.rewrite;

import grader.compile.Repair;
import grader.results.Outcome;
import grader.rubric.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Turns a method that only throws into a stop with a name, which no {@code catch} can hide. Such a body is the
 * skeleton's, an IDE's, or what the compiler's repair left in place of a broken one.
 */
final class Stubs {
    private static final Map<String, Outcome> MEANINGS = Map.of(
            "java/lang/UnsupportedOperationException",
            Outcome.NOT_WRITTEN,
            Type.getInternalName(Repair.BROKEN_BODY),
            Outcome.DOES_NOT_COMPILE,
            Type.getInternalName(Repair.ABSENT_BODY),
            Outcome.WRONG_DECLARATION);

    private final List<Declaration> declarations;

    Stubs(List<Declaration> declarations) {
        this.declarations = declarations;
    }

    /** @param original the same class before JaCoCo added its probes */
    void rewrite(ClassNode type, ClassNode original) {
        for (MethodNode method : original.methods) {
            meaning(original, method)
                    .ifPresent(outcome -> type.methods.stream()
                            .filter(probed -> probed.name.equals(method.name) && probed.desc.equals(method.desc))
                            .forEach(probed -> stopAtThrow(probed, outcome)));
        }
    }

    private Optional<Outcome> meaning(ClassNode type, MethodNode method) {
        if (method.instructions.size() > 16) {
            return Optional.empty();
        }
        var body = new ArrayList<AbstractInsnNode>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction.getOpcode() >= 0 && instruction.getOpcode() != Opcodes.LDC) {
                body.add(instruction);
            }
        }
        // A constructor starts with the two instructions of super().
        int start = method.name.equals("<init>") ? 2 : 0;
        if (body.size() != start + 4
                || body.get(start + 3).getOpcode() != Opcodes.ATHROW
                || !(body.get(start) instanceof TypeInsnNode thrown)) {
            return Optional.empty();
        }
        // A student's own Iterator.remove throws this on purpose, and may catch it.
        return Optional.ofNullable(MEANINGS.get(thrown.desc))
                .filter(outcome -> outcome != Outcome.NOT_WRITTEN || isAskedFor(type, method));
    }

    private boolean isAskedFor(ClassNode type, MethodNode method) {
        return declarations.stream()
                .anyMatch(declaration -> declaration.className().equals(type.name.replace('/', '.'))
                        && (declaration.name().equals(method.name) || method.name.equals("<init>")));
    }

    private static void stopAtThrow(MethodNode method, Outcome outcome) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.ATHROW) {
                method.instructions.insertBefore(
                        instruction,
                        Code.of(
                                new LdcInsnNode(outcome.name()),
                                new LdcInsnNode(method.name),
                                Code.hook("unavailable", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Error;")));
            }
        }
    }
}
