package grader.suspect;

import java.util.HashSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Other comparisons, negations, {@code &&} for {@code ||}, and {@code equals} for {@code ==}. */
record ConditionChanges(MethodCode code, Proposals proposals) implements Opcodes {
    /** Opcodes list the comparisons as ==, !=, <, >=, >, <=. Each is here with its bound moved: < with <=. */
    private static final int[] OTHER_BOUND = {-1, -1, 5, 4, 3, 2};

    void at(int index) {
        if (isTest(index)) {
            LabelNode target = ((JumpInsnNode) code.at(index).instruction()).label;
            int opcode = code.opcode(index);
            proposals.replace(Slip.NEGATION, index, new JumpInsnNode(negated(opcode), target));
            if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE) {
                proposals.replace(
                        Slip.IDENTITY,
                        index,
                        new MethodInsnNode(
                                INVOKESTATIC, "java/util/Objects", "equals", "(Ljava/lang/Object;Ljava/lang/Object;)Z"),
                        new JumpInsnNode(opcode == IF_ACMPEQ ? IFNE : IFEQ, target));
            } else if (opcode <= IF_ICMPLE && !code.typeAt(index - 1).equals("Z")) {
                compareOtherwise(index, target);
            }
            connectOtherwise(index, code.indexOf(target));
            int drop = operands(index) == 1 ? POP : POP2;
            proposals.replace(Slip.EXTRA_CONDITION, index, new InsnNode(drop));
            if (code.indexOf(target) > index) {
                proposals.add(
                        Slip.EXTRA_CONDITION, new Detour(index, List.of(new InsnNode(drop)), code.indexOf(target)));
            }
        } else if (code.reads(index) && code.typeAt(index).equals("Z") && !isTest(index + 1)) {
            proposals.replace(Slip.NEGATION, index, code.copy(index), new InsnNode(ICONST_1), new InsnNode(IXOR));
        }
    }

    private void compareOtherwise(int index, LabelNode target) {
        int opcode = code.opcode(index);
        int first = opcode >= IF_ICMPEQ ? IF_ICMPEQ : IFEQ;
        for (int other = first; other < first + OTHER_BOUND.length; other++) {
            if (other != opcode && other != negated(opcode)) {
                Slip slip = other - first == OTHER_BOUND[opcode - first] ? Slip.BOUND : Slip.COMPARISON;
                proposals.replace(slip, index, new JumpInsnNode(other, target));
            }
        }
        boolean withZero = first == IFEQ && (code.opcode(index - 1) < LCMP || code.opcode(index - 1) > DCMPG);
        if (withZero) {
            for (int one : new int[] {ICONST_1, ICONST_M1}) {
                proposals.replace(
                        Slip.LITERAL, index, new InsnNode(one), new JumpInsnNode(opcode - IFEQ + IF_ICMPEQ, target));
            }
        }
    }

    /** The other connective leaves on the opposite outcome, to where a later test of the same condition leads. */
    private void connectOtherwise(int index, int target) {
        var tried = new HashSet<>(List.of(target, index + 1));
        int depth = code.at(index + 1).stack().size();
        for (int later = index + 1; later < code.size() - 1; later++) {
            if (isTest(later)) {
                int exit = code.indexOf(((JumpInsnNode) code.at(later).instruction()).label);
                for (int to : new int[] {exit, later + 1}) {
                    boolean sameCondition = target == exit || target == later + 1;
                    if (sameCondition && code.mayJump(index, operands(index), to) && tried.add(to)) {
                        proposals.replace(
                                Slip.CONNECTIVE,
                                index,
                                new JumpInsnNode(negated(code.opcode(index)), code.landing(to)));
                    }
                }
                // Without its parentheses, a && (b || c) tries c when a fails.
                if (target > index + 1
                        && target <= later
                        && target != exit
                        && code.mayJump(index, operands(index), exit)) {
                    proposals.replace(
                            Slip.PARENTHESES, index, new JumpInsnNode(code.opcode(index), code.landing(exit)));
                }
            } else if (code.at(later + 1).stack().size() <= depth) {
                return;
            }
        }
    }

    private boolean isTest(int index) {
        int opcode = code.opcode(index);
        return (opcode >= IFEQ && opcode <= IF_ACMPNE) || opcode == IFNULL || opcode == IFNONNULL;
    }

    private int operands(int index) {
        return code.opcode(index) >= IF_ICMPEQ && code.opcode(index) <= IF_ACMPNE ? 2 : 1;
    }

    private static int negated(int opcode) {
        return opcode >= IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
    }
}
