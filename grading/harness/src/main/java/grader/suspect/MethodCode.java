package grader.suspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The instructions of a method by their index, each with its line and with the types that it finds. */
final class MethodCode {
    final ClassNode owner;
    final MethodNode method;
    private final List<Point> points = new ArrayList<>();
    private final Map<LabelNode, Integer> indexes = new HashMap<>();
    private final Map<Integer, LabelNode> landings = new HashMap<>();

    /**
     * An instruction. As in {@link AnalyzerAdapter}, a long or a double takes two places among the types.
     *
     * @param variables those that have a name and a value
     * @param framed whether javac gave it a frame, as something jumps to it
     */
    record Point(
            AbstractInsnNode instruction,
            int line,
            List<Object> locals,
            List<Object> stack,
            List<LocalVariableNode> variables,
            boolean startsLine,
            boolean framed) {}

    /** @param method read with its frames expanded */
    MethodCode(ClassNode owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        var types = new AnalyzerAdapter(owner.name, method.access, method.name, method.desc, null);
        List<LocalVariableNode> declared = Objects.requireNonNullElse(method.localVariables, List.of());
        List<LocalVariableNode> variables = List.of();
        int line = 0;
        boolean startsLine = false;
        boolean framed = false;
        for (AbstractInsnNode node : method.instructions.toArray()) {
            if (node instanceof LabelNode label) {
                indexes.put(label, points.size());
                variables = inScopeAfter(label, variables, declared);
            } else if (node instanceof LineNumberNode number) {
                line = number.line;
                startsLine = true;
            } else if (node instanceof FrameNode) {
                framed = true;
            } else {
                widen(types.locals, variables);
                points.add(new Point(
                        node,
                        line,
                        List.copyOf(types.locals),
                        List.copyOf(types.stack),
                        variables,
                        startsLine,
                        framed));
                startsLine = false;
                framed = false;
            }
            node.accept(types);
        }
    }

    private static List<LocalVariableNode> inScopeAfter(
            LabelNode label, List<LocalVariableNode> before, List<LocalVariableNode> declared) {
        var after = new ArrayList<>(before);
        for (LocalVariableNode variable : declared) {
            if (variable.start == label) {
                after.add(variable);
            }
            if (variable.end == label) {
                after.remove(variable);
            }
        }
        return after;
    }

    /** Gives variables their declared types, as javac's frames do, so that one can take the place of another. */
    private static void widen(List<Object> locals, List<LocalVariableNode> variables) {
        for (LocalVariableNode variable : variables) {
            if (variable.index < locals.size()
                    && (locals.get(variable.index) instanceof String
                            || Opcodes.NULL.equals(locals.get(variable.index)))) {
                locals.set(variable.index, Type.getType(variable.desc).getInternalName());
            }
        }
    }

    int size() {
        return points.size();
    }

    Point at(int index) {
        return points.get(index);
    }

    /** -1 outside the method. */
    int opcode(int index) {
        return index < 0 || index >= size() ? -1 : at(index).instruction().getOpcode();
    }

    int indexOf(LabelNode label) {
        return requireNonNull(indexes.get(label));
    }

    /** A label for a variant to jump to that instruction. */
    LabelNode landing(int index) {
        return landings.computeIfAbsent(index, _ -> new LabelNode());
    }

    boolean isLanding(int index) {
        return landings.containsKey(index);
    }

    /** Whether the verifier accepts a jump between those instructions, once that much is taken off the stack. */
    boolean mayJump(int from, int popped, int to) {
        List<Object> stack = at(from).stack();
        List<Object> have = at(from).locals();
        List<Object> need = at(to).locals();
        for (int slot = 0; slot < need.size(); slot++) {
            if (!Opcodes.TOP.equals(need.get(slot))
                    && (slot >= have.size() || !need.get(slot).equals(have.get(slot)))) {
                return false;
            }
        }
        return stack.subList(0, stack.size() - popped).equals(at(to).stack());
    }

    /** The variable in that slot, as the instruction finds it. */
    @Nullable
    LocalVariableNode variable(int index, int slot) {
        for (LocalVariableNode variable : at(index).variables()) {
            if (variable.index == slot && hasValue(index, variable)) {
                return variable;
            }
        }
        return null;
    }

    boolean hasValue(int index, LocalVariableNode variable) {
        List<Object> locals = at(index).locals();
        return variable.index < locals.size()
                && !Opcodes.TOP.equals(locals.get(variable.index))
                && !Opcodes.UNINITIALIZED_THIS.equals(locals.get(variable.index));
    }

    /** The descriptor of the variable, field, element or result that the instruction reads or writes; else empty. */
    String typeAt(int index) {
        return switch (opcode(index) < 0 ? null : at(index).instruction()) {
            case VarInsnNode use -> variable(index, use.var) instanceof LocalVariableNode known ? known.desc : "";
            case FieldInsnNode field -> field.desc;
            case MethodInsnNode call -> call.desc.substring(call.desc.indexOf(')') + 1);
            case null, default ->
                switch (opcode(index)) {
                    case Opcodes.BALOAD, Opcodes.BASTORE, Opcodes.INSTANCEOF -> "Z";
                    case Opcodes.IALOAD, Opcodes.ARRAYLENGTH -> "I";
                    case Opcodes.IRETURN -> Type.getReturnType(method.desc).getDescriptor();
                    default -> "";
                };
        };
    }

    boolean isLoad(int index) {
        return opcode(index) >= Opcodes.ILOAD && opcode(index) <= Opcodes.ALOAD;
    }

    boolean isStore(int index) {
        return opcode(index) >= Opcodes.ISTORE && opcode(index) <= Opcodes.ASTORE;
    }

    boolean isCall(int index) {
        return opcode(index) >= Opcodes.INVOKEVIRTUAL && opcode(index) <= Opcodes.INVOKEINTERFACE;
    }

    /** Whether it reads a variable, a field or an element, or gets the result of a call. */
    boolean reads(int index) {
        int opcode = opcode(index);
        return (opcode >= Opcodes.ILOAD && opcode <= Opcodes.SALOAD)
                || isCall(index)
                || opcode == Opcodes.GETFIELD
                || opcode == Opcodes.GETSTATIC
                || opcode == Opcodes.ARRAYLENGTH;
    }

    boolean isOneFormula() {
        return !method.desc.endsWith("V")
                && !method.name.startsWith("lambda$")
                && points.stream()
                        .allMatch(point -> point.line() == at(0).line()
                                && !(point.instruction() instanceof FieldInsnNode field
                                        && !field.owner.startsWith("java/")));
    }

    int startOfStatement(int index) {
        int start = index;
        while (start > 0 && !at(start).stack().isEmpty()) {
            start--;
        }
        return start;
    }

    AbstractInsnNode copy(int index) {
        return at(index).instruction().clone(Map.of());
    }
}
