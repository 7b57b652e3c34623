package grader.suspect;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** Values that may have been meant in the place of a literal: its neighbours, and those that a failure points to. */
record LiteralChanges(List<Mismatch> mismatches) implements Opcodes {
    /** How much longer or shorter than the right one a repeated text, such as a separator, may be. */
    private static final int SLACK = 2;

    /** The number or the text that an instruction pushes. */
    static @Nullable Object valueOf(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return switch (instruction) {
            case LdcInsnNode constant
            when constant.cst instanceof Number || constant.cst instanceof String -> constant.cst;
            case IntInsnNode small when opcode != NEWARRAY -> small.operand;
            default ->
                switch (opcode) {
                    case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                        (Object) (opcode - ICONST_0);
                    case LCONST_0, LCONST_1 -> (Object) (long) (opcode - LCONST_0);
                    case DCONST_0, DCONST_1 -> (Object) (double) (opcode - DCONST_0);
                    default -> null;
                };
        };
    }

    Set<Object> insteadOf(Object value) {
        var others = new LinkedHashSet<>();
        if (value instanceof String text) {
            mismatches.forEach(mismatch -> addTexts(text, mismatch, others));
        } else if (value instanceof Number number) {
            double old = number.doubleValue();
            addNumber(number, old + 1, others);
            addNumber(number, old - 1, others);
            if (Math.abs(old) > 1 || old == -1) {
                addNumber(number, -old, others);
            }
            if (old % 10 == 0 || old != Math.rint(old)) {
                addNumber(number, old * 10, others);
                addNumber(number, old / 10, others);
            }
            mismatches.forEach(mismatch -> addNumbers(number, mismatch, others));
        }
        others.remove(value);
        return others;
    }

    /** The literal may be a term of the wrong result, a factor of it, or one of its characters. */
    private static void addNumbers(Number number, Mismatch mismatch, Set<Object> others) {
        // Too many small numbers would fit by chance.
        boolean isTelling = Math.abs(number.doubleValue()) > 4 || number instanceof Double;
        try {
            double expected = Double.parseDouble(mismatch.expected());
            double actual = Double.parseDouble(mismatch.actual());
            if (isTelling || actual == number.doubleValue()) {
                addNumber(number, number.doubleValue() + expected - actual, others);
                double scaled = number.doubleValue() * expected / actual;
                addNumber(number, number instanceof Double ? scaled : Math.rint(scaled), others);
            }
        } catch (NumberFormatException _) {
            int at = mismatch.start();
            if (at < Math.min(mismatch.actual().length(), mismatch.expected().length())
                    && mismatch.actual().charAt(at) == number.doubleValue()) {
                addNumber(number, mismatch.expected().charAt(at), others);
            }
        }
    }

    private static void addNumber(Number like, double value, Set<Object> others) {
        switch (like) {
            case Integer _ when value == (int) value -> others.add((int) value);
            case Long _ when value == (long) value -> others.add((long) value);
            case Double _ when Double.isFinite(value) -> others.add(value);
            default -> {}
        }
    }

    private static void addTexts(String text, Mismatch mismatch, Set<Object> others) {
        String expected = mismatch.expected();
        String actual = mismatch.actual();
        int start = mismatch.start();
        int from = actual.indexOf(text, Math.max(0, start - text.length()));
        if (from >= 0 && from <= start) {
            addPart(expected, from, text.length() + expected.length() - actual.length(), others);
            for (int more = -SLACK; more <= SLACK; more++) {
                addPart(expected, from, text.length() + more, others);
            }
        } else if (text.contains("%")) {
            // A format is not in the result as it is, so the difference is looked for with a character beside it.
            int end = mismatch.commonEnd();
            for (int[] margin : new int[][] {{Math.min(start, 1), 0}, {0, Math.min(end, 1)}}) {
                String wrong = actual.substring(start - margin[0], actual.length() - end + margin[1]);
                String right = expected.substring(start - margin[0], expected.length() - end + margin[1]);
                if (!wrong.isEmpty() && right.length() <= Mismatch.LONGEST_LITERAL / (text.length() + 1)) {
                    others.add(text.replace(wrong, right));
                }
            }
        }
    }

    private static void addPart(String expected, int from, int length, Set<Object> others) {
        if (length >= 0 && length <= Mismatch.LONGEST_LITERAL && from + length <= expected.length()) {
            others.add(expected.substring(from, from + length));
        }
    }
}
