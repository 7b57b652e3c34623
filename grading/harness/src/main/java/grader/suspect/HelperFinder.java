package grader.suspect;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods that some others may lead to. A call counts for every method of its name, as it may be overridden. */
final class HelperFinder {
    private HelperFinder() {}

    static Set<MethodNode> from(
            Map<String, ClassNode> program, BiPredicate<String, String> roots, BiPredicate<String, String> barred) {
        var reached = new HashSet<MethodNode>();
        var waiting = new ArrayDeque<MethodNode>();
        var called = new HashSet<String>();
        do {
            while (!waiting.isEmpty()) {
                waiting.remove().instructions.forEach(instruction -> addCalled(instruction, called));
            }
            program.forEach((name, type) -> type.methods.stream()
                    .filter(method -> roots.test(name, method.name)
                            || (called.contains(keyOf(name, method.name)) && !barred.test(name, method.name)))
                    .filter(reached::add)
                    .forEach(waiting::add));
        } while (!waiting.isEmpty());
        return reached;
    }

    private static void addCalled(AbstractInsnNode instruction, Set<String> called) {
        switch (instruction) {
            case MethodInsnNode call -> called.add(keyOf(call.owner, call.name));
            case FieldInsnNode field -> called.add(keyOf(field.owner, "<clinit>"));
            case InvokeDynamicInsnNode lambda -> {
                for (Object argument : lambda.bsmArgs) {
                    if (argument instanceof Handle body) {
                        called.add(keyOf(body.getOwner(), body.getName()));
                    }
                }
            }
            default -> {}
        }
    }

    private static String keyOf(String owner, String name) {
        return name.startsWith("<") ? owner + name : name;
    }
}
