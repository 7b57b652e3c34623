package grader.suspect;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Other operators, a term more or less, {@code +=} for {@code =}, and arithmetic in a wider type. */
record ArithmeticChanges(MethodCode code, Proposals proposals) implements Opcodes {
    /** By their opcodes for int, which those for long, float and double follow. */
    private static final Map<Integer, List<Integer>> MISTAKEN_FOR = Map.of(
            IADD, List.of(ISUB, IMUL),
            ISUB, List.of(IADD),
            IMUL, List.of(IADD, IDIV),
            IDIV, List.of(IMUL, IREM),
            IREM, List.of(IDIV));

    private static final Map<Integer, Integer> BITWISE = Map.of(IAND, IOR, IOR, IAND, ISHL, ISHR, ISHR, ISHL);
    private static final int TYPES = 4;

    void at(int index) {
        int opcode = code.opcode(index);
        if (opcode >= IADD && opcode <= DREM) {
            operator(index, opcode - (opcode - IADD) % TYPES, (opcode - IADD) % TYPES);
        } else if (BITWISE.get(opcode) instanceof Integer other) {
            proposals.replace(Slip.OPERATOR, index, new InsnNode(other));
        } else if (opcode >= INEG && opcode <= DNEG) {
            proposals.replace(Slip.OPERATOR, index);
        } else if (code.at(index).instruction() instanceof IincInsnNode step) {
            proposals.replace(Slip.OPERATOR, index, new IincInsnNode(step.var, -step.incr));
            proposals.replace(Slip.LITERAL, index, new IincInsnNode(step.var, step.incr == 1 ? 2 : 1));
            if (step.incr < 0) {
                var load = new VarInsnNode(ILOAD, step.var);
                proposals.replace(
                        Slip.MISSING_CALL,
                        index,
                        load,
                        new JumpInsnNode(IFLE, code.landing(index + 1)),
                        code.copy(index));
            }
        } else if (opcode == D2I) {
            proposals.replace(Slip.MISSING_CALL, index, math("round", "(D)J"), new InsnNode(L2I));
        } else if (code.reads(index) && code.typeAt(index).equals("I") && !isCompared(index)) {
            for (int sign : new int[] {IADD, ISUB}) {
                proposals.replace(Slip.OFF_BY_ONE, index, code.copy(index), new InsnNode(ICONST_1), new InsnNode(sign));
            }
        } else {
            accumulate(index);
        }
    }

    /** A comparison with zero has its own variants. */
    private boolean isCompared(int index) {
        return code.opcode(index + 1) >= IFEQ && code.opcode(index + 1) <= IFLE;
    }

    private void operator(int index, int operator, int type) {
        boolean wide = type % 2 == 1;
        for (int other : MISTAKEN_FOR.getOrDefault(operator, List.of())) {
            proposals.replace(Slip.OPERATOR, index, new InsnNode(other + type));
        }
        proposals.replace(Slip.EXTRA_TERM, index, new InsnNode(wide ? POP2 : POP));
        if (operator != IADD && operator != IMUL) {
            if (wide) {
                proposals.replace(Slip.ORDER, index, new InsnNode(DUP2_X2), new InsnNode(POP2), code.copy(index));
            } else {
                proposals.replace(Slip.ORDER, index, new InsnNode(SWAP), code.copy(index));
            }
        }
        int opcode = operator + type;
        if (opcode == IREM) {
            proposals.replace(Slip.OPERATOR, index, math("floorMod", "(II)I"));
        } else if (opcode == ISUB) {
            proposals.replace(Slip.MISSING_CALL, index, code.copy(index), math("abs", "(I)I"));
        }
        int next = code.opcode(index + 1);
        if (type == 0 && !code.at(index + 1).framed() && (next == I2D || next == I2L)) {
            // Both operands are converted first, rather than the result.
            int wider = operator + (next == I2D ? DADD : LADD) - IADD;
            List<AbstractInsnNode> widened = IntStream.of(next, DUP2_X1, POP2, next, DUP2_X2, POP2, wider)
                    .<AbstractInsnNode>mapToObj(InsnNode::new)
                    .toList();
            proposals.add(Slip.DIVISION, new Detour(index, widened, index + 2));
        }
    }

    private void accumulate(int index) {
        String descriptor = code.typeAt(index);
        if (!List.of("I", "J", "D").contains(descriptor)) {
            return;
        }
        Type type = Type.getType(descriptor);
        var add = new InsnNode(type.getOpcode(IADD));
        AbstractInsnNode instruction = code.at(index).instruction();
        if (code.isStore(index) && instruction instanceof VarInsnNode store) {
            proposals.replace(
                    Slip.ACCUMULATION, index, new VarInsnNode(type.getOpcode(ILOAD), store.var), add, code.copy(index));
        } else if (instruction instanceof FieldInsnNode field
                && field.getOpcode() == PUTFIELD
                && field.owner.equals(code.owner.name)
                && !code.method.name.startsWith("<")
                && (code.method.access & ACC_STATIC) == 0) {
            var read = new FieldInsnNode(GETFIELD, field.owner, field.name, field.desc);
            proposals.replace(Slip.ACCUMULATION, index, new VarInsnNode(ALOAD, 0), read, add, code.copy(index));
        }
    }

    private static MethodInsnNode math(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, "java/lang/Math", name, descriptor);
    }
}
