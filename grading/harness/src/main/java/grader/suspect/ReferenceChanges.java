package grader.suspect;

import grader.machine.Hooks;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** A copy for an array or a list that is shared, an array's contents for its address, and chance for a fixed seed. */
record ReferenceChanges(MethodCode code, Proposals proposals) implements Opcodes {
    private static final Set<String> PRINTING = Set.of("append", "print", "println");

    void at(int index) {
        if (code.at(index).stack().isEmpty()) {
            return;
        }
        String top = code.at(index).stack().getLast() instanceof String type ? type : "";
        if (code.at(index).instruction() instanceof MethodInsnNode call) {
            if (top.startsWith("[") && PRINTING.contains(call.name) && call.desc.startsWith("(Ljava/lang/Object;)")) {
                String descriptor = '(' + (top.length() == 2 ? top : "[Ljava/lang/Object;") + ")Ljava/lang/String;";
                var contents = new MethodInsnNode(INVOKESTATIC, "java/util/Arrays", "toString", descriptor);
                proposals.replace(Slip.IDENTITY, index, contents, code.copy(index));
            } else if (call.owner.equals("java/util/Random") && call.desc.equals("(J)V")) {
                proposals.add(
                        Slip.ALIAS,
                        Detour.before(
                                index,
                                new InsnNode(POP2),
                                new MethodInsnNode(INVOKESTATIC, "java/lang/Math", "random", "()D"),
                                new MethodInsnNode(INVOKESTATIC, "java/lang/Double", "doubleToLongBits", "(D)J")));
            }
        } else if (isKept(index) && (code.reads(index - 1) || code.opcode(index - 1) == CHECKCAST)) {
            copy(index, top);
        }
    }

    private boolean isKept(int index) {
        return Set.of(ASTORE, AASTORE, PUTFIELD, ARETURN).contains(code.opcode(index));
    }

    private void copy(int index, String type) {
        if (type.startsWith("[") && (!code.isCall(index - 1) || type.startsWith("[["))) {
            var copy = new MethodInsnNode(
                    INVOKESTATIC, Type.getInternalName(Hooks.class), "copy", "(Ljava/lang/Object;)Ljava/lang/Object;");
            proposals.add(Slip.ALIAS, Detour.before(index, copy, new TypeInsnNode(CHECKCAST, type)));
        } else if (Set.of("java/util/List", "java/util/ArrayList").contains(type) && !code.isCall(index - 1)) {
            proposals.add(
                    Slip.ALIAS,
                    Detour.before(
                            index,
                            new TypeInsnNode(NEW, "java/util/ArrayList"),
                            new InsnNode(DUP_X1),
                            new InsnNode(SWAP),
                            new MethodInsnNode(
                                    INVOKESPECIAL, "java/util/ArrayList", "<init>", "(Ljava/util/Collection;)V")));
        }
    }
}
