package grader.suspect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** A statement less, two in the other order, a {@code break} more, and {@code while} for {@code if}. */
record StatementChanges(MethodCode code, Proposals proposals) implements Opcodes {
    /** Bytecode does not say where a switch ends, so a few places are tried. */
    private static final int MOST_EXITS = 3;

    void at(int index) {
        int next = after(index);
        if (next < 0) {
            return;
        }
        int last = next - 1;
        boolean isSimple = !(code.at(last).instruction() instanceof JumpInsnNode) && !leaves(last);
        boolean isBreak = code.opcode(index) == GOTO && code.at(index).startsLine() && targetOf(index) > index;
        boolean isReturn = code.opcode(last) >= IRETURN && code.opcode(last) <= RETURN;
        if ((isSimple || isBreak || isReturn) && code.mayJump(index, 0, next)) {
            proposals.add(Slip.EXTRA_STATEMENT, new Detour(index, List.of(), next));
        }
        if (isSimple && code.at(next).framed() && isPlain(last, next)) {
            endOfBlock(last, next);
        } else if (isSimple && after(next) > 0 && isPlain(index, after(next))) {
            exchange(index, next, after(next));
        }
    }

    /** Where the statement that starts there ends; -1 if none does, or if nothing follows. */
    private int after(int index) {
        if (!code.at(index).stack().isEmpty()) {
            return -1;
        }
        int next = index + 1;
        while (next < code.size() && !code.at(next).stack().isEmpty() && !leaves(next - 1)) {
            next++;
        }
        return next < code.size() && code.at(next).stack().isEmpty() ? next : -1;
    }

    /** Whether those instructions can be copied: they neither jump, nor are jumped into, nor construct. */
    private boolean isPlain(int start, int end) {
        return IntStream.range(start, end)
                .noneMatch(index -> code.at(index).instruction() instanceof JumpInsnNode
                        || (index > start && code.at(index).framed())
                        || leaves(index)
                        || List.of(NEW, INVOKESPECIAL, INVOKEDYNAMIC, MONITORENTER, MONITOREXIT)
                                .contains(code.opcode(index)));
    }

    private void exchange(int first, int second, int end) {
        boolean usesFirst = code.isStore(second - 1)
                && IntStream.range(second, end)
                        .anyMatch(index ->
                                slotOf(index) == slotOf(second - 1) && code.variable(first, slotOf(index)) == null);
        boolean sameScope =
                code.at(second).variables().containsAll(code.at(first).variables());
        if (sameScope && !usesFirst && code.at(first).line() < code.at(second).line()) {
            var exchanged = new ArrayList<AbstractInsnNode>();
            IntStream.concat(IntStream.range(second, end), IntStream.range(first, second))
                    .forEach(index -> exchanged.add(code.copy(index)));
            proposals.add(Slip.MISPLACED, new Detour(first, exchanged, end), Detour.before(second));
        }
    }

    private int slotOf(int index) {
        return switch (code.at(index).instruction()) {
            case VarInsnNode use -> use.var;
            case IincInsnNode step -> step.var;
            default -> -1;
        };
    }

    private void endOfBlock(int last, int next) {
        int taken = code.at(last).stack().size();
        List<Integer> cases = IntStream.range(0, next)
                .mapToObj(this::casesOf)
                .filter(starts -> starts.contains(next))
                .findFirst()
                .orElse(List.of());
        (cases.isEmpty() ? endOfLoop(last, next) : endsOfSwitch(cases))
                .filter(exit -> exit != next && code.mayJump(last, taken, exit))
                .limit(MOST_EXITS)
                .forEach(exit -> proposals.add(Slip.MISSING_BREAK, new Detour(last, List.of(code.copy(last)), exit)));
        IntStream.range(0, last)
                .filter(index -> code.at(index).instruction() instanceof JumpInsnNode jump
                        && jump.getOpcode() != GOTO
                        && targetOf(index) == next)
                .limit(1)
                .map(code::startOfStatement)
                .filter(test -> code.mayJump(last, taken, test))
                .forEach(test -> proposals.add(
                        Slip.MISSING_LOOP, Detour.before(test), new Detour(last, List.of(code.copy(last)), test)));
    }

    private boolean leaves(int index) {
        int opcode = code.opcode(index);
        return (opcode >= TABLESWITCH && opcode <= RETURN) || opcode == ATHROW;
    }

    private int targetOf(int jump) {
        return code.indexOf(((JumpInsnNode) code.at(jump).instruction()).label);
    }

    private List<Integer> casesOf(int index) {
        return switch (code.at(index).instruction()) {
            case TableSwitchInsnNode table -> indexesOf(table.labels, table.dflt);
            case LookupSwitchInsnNode lookup -> indexesOf(lookup.labels, lookup.dflt);
            default -> List.of();
        };
    }

    private List<Integer> indexesOf(List<LabelNode> labels, LabelNode otherwise) {
        return Stream.concat(labels.stream(), Stream.of(otherwise))
                .map(code::indexOf)
                .sorted()
                .toList();
    }

    /** Where the other cases break to, and then the places that follow the last. */
    private IntStream endsOfSwitch(List<Integer> cases) {
        return IntStream.concat(
                        cases.stream()
                                .filter(start -> code.opcode(start - 1) == GOTO)
                                .mapToInt(start -> targetOf(start - 1)),
                        IntStream.range(cases.getLast(), code.size())
                                .filter(index -> code.at(index).framed()))
                .distinct();
    }

    /** After the jump back of the innermost loop around that instruction. */
    private IntStream endOfLoop(int index, int next) {
        return IntStream.range(next, code.size() - 1)
                .filter(later -> code.at(later).instruction() instanceof JumpInsnNode && targetOf(later) <= index)
                .limit(1)
                .map(later -> later + 1);
    }
}
