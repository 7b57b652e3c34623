package grader.calls;

import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** A method, a constructor or a lambda, as javac compiled it. */
public record Body(ClassNode owner, MethodNode method) {
    /** 0 for code that has no line. */
    public static int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode before = instruction; before != null; before = before.getPrevious()) {
            if (before instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** Its instructions, without labels, lines and frames. */
    public List<AbstractInsnNode> code() {
        return Arrays.stream(method.instructions.toArray())
                .filter(instruction -> instruction.getOpcode() >= 0)
                .toList();
    }

    public int firstLine() {
        return code().stream().findFirst().map(Body::lineOf).orElse(0);
    }

    public boolean is(int modifier) {
        return (method.access & modifier) != 0;
    }
}
