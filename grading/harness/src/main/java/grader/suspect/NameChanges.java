package grader.suspect;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Another variable, field or constant of the same type, and two of them in each other's place. */
record NameChanges(MethodCode code, Map<String, ClassNode> program, Proposals proposals) implements Opcodes {
    /** Of the variables in scope, those declared last. */
    private static final int MOST_OTHERS = 10;

    void at(int index) {
        exchange(index);
        switch (code.at(index).instruction()) {
            case VarInsnNode use
            when code.variable(index, use.var) instanceof LocalVariableNode variable -> {
                if (!variable.name.equals("this")) {
                    variable(index, use, variable);
                }
            }
            case IincInsnNode step ->
                others(index, "I", step.var)
                        .forEach(
                                other -> proposals.replace(Slip.NAME, index, new IincInsnNode(other.index, step.incr)));
            case FieldInsnNode field
            when program.get(field.owner) instanceof ClassNode owner -> field(index, field, owner);
            case InsnNode length when length.getOpcode() == ARRAYLENGTH -> insteadOfSize(index);
            case MethodInsnNode call
            when List.of("length()I", "size()I").contains(call.name + call.desc) && call.getOpcode() != INVOKESTATIC ->
                insteadOfSize(index);
            default -> {}
        }
    }

    private void insteadOfSize(int index) {
        for (LocalVariableNode other : others(index, "I", -1)) {
            proposals.replace(Slip.NAME, index, new InsnNode(POP), new VarInsnNode(ILOAD, other.index));
        }
    }

    /** A named constant, or the zero that a loop starts from, where a variable was meant. */
    void insteadOfConstant(int index, String descriptor, Slip slip) {
        int load = Type.getType(descriptor).getOpcode(ILOAD);
        others(index, descriptor, -1)
                .forEach(other -> proposals.replace(slip, index, new VarInsnNode(load, other.index)));
    }

    private void variable(int index, VarInsnNode use, LocalVariableNode variable) {
        for (LocalVariableNode other : others(index, variable.desc, use.var)) {
            proposals.replace(Slip.NAME, index, new VarInsnNode(use.getOpcode(), other.index));
        }
        boolean hasThis = code.variable(index, 0) instanceof LocalVariableNode first && first.name.equals("this");
        for (FieldNode field : code.owner.fields) {
            if (hasThis && field.desc.equals(variable.desc) && (field.access & (ACC_STATIC | ACC_SYNTHETIC)) == 0) {
                ownField(index, field, field.name.equals(variable.name));
            }
        }
    }

    /** With the next thing of its kind and type on the line: a variable, a number, or a call of the student's. */
    private void exchange(int index) {
        Object kind = kindOf(index);
        if (kind == null) {
            return;
        }
        for (int next = index + 1;
                next < code.size() && code.at(next).line() == code.at(index).line();
                next++) {
            if (kind.equals(kindOf(next))) {
                if (areExchangeable(index, next)) {
                    proposals.add(
                            Slip.ORDER,
                            Detour.replacing(index, code.copy(next)),
                            Detour.replacing(next, code.copy(index)));
                }
                return;
            }
        }
    }

    private @Nullable Object kindOf(int index) {
        AbstractInsnNode instruction = code.at(index).instruction();
        if (instruction instanceof MethodInsnNode call
                && program.containsKey(call.owner)
                && !call.name.startsWith("<")) {
            return List.of(call.getOpcode(), call.owner, call.desc);
        }
        if (LiteralChanges.valueOf(instruction) instanceof Object value) {
            return value.getClass();
        }
        return code.isLoad(index) && !code.typeAt(index).isEmpty() ? code.typeAt(index) : null;
    }

    private boolean areExchangeable(int first, int second) {
        AbstractInsnNode other = code.at(second).instruction();
        return switch (code.at(first).instruction()) {
            case VarInsnNode load
            when other instanceof VarInsnNode next ->
                load.var != next.var
                        && code.variable(first, next.var) == code.variable(second, next.var)
                        && code.variable(second, load.var) == code.variable(first, load.var);
            case MethodInsnNode call when other instanceof MethodInsnNode next -> !call.name.equals(next.name);
            // A 1 and a 0 around a jump are how javac writes a condition's value.
            case AbstractInsnNode literal ->
                !Objects.equals(LiteralChanges.valueOf(literal), LiteralChanges.valueOf(other))
                        && !(code.opcode(first) == ICONST_1 && code.opcode(first + 1) == GOTO);
        };
    }

    /** With the same name, {@code this.} was forgotten, in {@code x = x} or in {@code x += x}. */
    private void ownField(int index, FieldNode field, boolean sameName) {
        if (code.isLoad(index)) {
            proposals.add(Slip.NAME, toField(index, field));
        } else if (sameName) {
            proposals.add(Slip.FORGOTTEN_ASSIGNMENT, toField(index, field));
            int start = code.startOfStatement(index);
            if (code.isLoad(start) && code.typeAt(start).equals(field.desc)) {
                proposals.add(Slip.FORGOTTEN_ASSIGNMENT, toField(start, field), toField(index, field));
            }
        }
    }

    private Detour toField(int index, FieldNode field) {
        var self = new VarInsnNode(ALOAD, 0);
        var use = new FieldInsnNode(code.isLoad(index) ? GETFIELD : PUTFIELD, code.owner.name, field.name, field.desc);
        if (code.isLoad(index)) {
            return Detour.replacing(index, self, use);
        }
        return Type.getType(field.desc).getSize() == 1
                ? Detour.replacing(index, self, new InsnNode(SWAP), use)
                : Detour.replacing(index, self, new InsnNode(DUP_X2), new InsnNode(POP), use);
    }

    private void field(int index, FieldInsnNode use, ClassNode owner) {
        boolean isStatic = use.getOpcode() <= PUTSTATIC;
        boolean reads = code.reads(index);
        owner.fields.stream()
                .filter(field -> field.desc.equals(use.desc) && !field.name.equals(use.name))
                .filter(field -> (field.access & (ACC_STATIC | ACC_SYNTHETIC)) == (isStatic ? ACC_STATIC : 0))
                .filter(field -> reads || (field.access & ACC_FINAL) == 0)
                .filter(field -> owner == code.owner || (field.access & ACC_PRIVATE) == 0)
                .limit(MOST_OTHERS)
                .forEach(field -> proposals.replace(
                        Slip.NAME,
                        index,
                        field.value != null && isStatic
                                ? new LdcInsnNode(field.value)
                                : new FieldInsnNode(use.getOpcode(), use.owner, field.name, field.desc)));
        if (reads) {
            int load = Type.getType(use.desc).getOpcode(ILOAD);
            for (LocalVariableNode other : others(index, use.desc, -1)) {
                proposals.replace(
                        Slip.NAME, index, new InsnNode(isStatic ? NOP : POP), new VarInsnNode(load, other.index));
            }
        }
    }

    private List<LocalVariableNode> others(int index, String descriptor, int slot) {
        return code.at(index).variables().reversed().stream()
                .filter(other -> other.index != slot && other.desc.equals(descriptor) && code.hasValue(index, other))
                .filter(other -> !other.name.equals("this") || !code.isStore(index))
                .limit(MOST_OTHERS)
                .toList();
    }
}
