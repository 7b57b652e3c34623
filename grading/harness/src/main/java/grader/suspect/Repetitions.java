package grader.suspect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A student who makes a slip makes it wherever the same thing recurs: this undoes it in all those places at once. */
final class Repetitions {
    private static final Set<Slip> RECURRING = Set.of(Slip.NAME, Slip.OPERATOR, Slip.METHOD, Slip.IDENTITY);

    private final MethodCode code;
    private final Map<List<Object>, List<Detour>> alike = new LinkedHashMap<>();

    Repetitions(MethodCode code) {
        this.code = code;
    }

    /** A constant in the place of a variable recurs in the whole method; any other slip, on its line. */
    void note(Slip slip, Detour detour) {
        if (RECURRING.contains(slip)) {
            AbstractInsnNode original = code.at(detour.at()).instruction();
            boolean isConstant = LiteralChanges.valueOf(original) != null;
            var key = new ArrayList<Object>(
                    List.of(isConstant ? 0 : code.at(detour.at()).line(), shapeOf(original)));
            detour.code().forEach(instruction -> key.add(shapeOf(instruction)));
            alike.computeIfAbsent(key, _ -> new ArrayList<>()).add(detour);
        }
    }

    List<List<Detour>> all() {
        return alike.values().stream()
                .filter(detours -> detours.size() > 1)
                .map(detours -> detours.stream().map(Repetitions::copy).toList())
                .toList();
    }

    private static Detour copy(Detour detour) {
        List<AbstractInsnNode> copies = detour.code().stream()
                .map(instruction -> instruction.clone(
                        instruction instanceof JumpInsnNode jump ? Map.of(jump.label, jump.label) : Map.of()))
                .toList();
        return new Detour(detour.at(), copies, detour.resume());
    }

    private static Object shapeOf(AbstractInsnNode instruction) {
        return switch (instruction) {
            case VarInsnNode use -> List.of(use.getOpcode(), use.var);
            case FieldInsnNode field -> List.of(field.getOpcode(), field.name);
            case MethodInsnNode call -> List.of(call.name, call.desc);
            case LdcInsnNode constant -> List.of(constant.cst);
            default ->
                LiteralChanges.valueOf(instruction) instanceof Object value ? List.of(value) : instruction.getOpcode();
        };
    }
}
