package grader.rewrite;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Cuts a method into its statements that do not branch: runs of instructions from one empty stack to the next. */
final class Statements {
    private Statements() {}

    static List<List<AbstractInsnNode>> of(ClassNode type, MethodNode method) {
        var statements = new ArrayList<List<AbstractInsnNode>>();
        var state = new AnalyzerAdapter(type.name, method.access, method.name, method.desc, null);
        List<AbstractInsnNode> statement = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FrameNode frame) {
                // The adapter follows nothing while these are null. Only the height of the stack matters here.
                boolean empty = frame.stack == null || frame.stack.isEmpty();
                state.stack = empty ? new ArrayList<>() : null;
                state.locals = empty ? new ArrayList<>() : null;
                statement = new ArrayList<>();
            } else if (instruction.getOpcode() >= 0 && state.stack != null) {
                instruction.accept(state);
                statement.add(instruction);
                if (instruction instanceof JumpInsnNode) {
                    state.stack = null;
                    state.locals = null;
                } else if (state.stack != null && state.stack.isEmpty()) {
                    statements.add(statement);
                    statement = new ArrayList<>();
                }
            }
        }
        return statements;
    }
}
