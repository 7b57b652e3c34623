package grader.rewrite;

import grader.machine.jdk.AddressShims;
import grader.machine.jdk.SimulatedJdk;
import grader.machine.jdk.WaitShims;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Rules on the given types that a check passes to the student. They are not rewritten, so a static method or a
 * constructor of theirs may only run if it would do the same on the machine, and leaves nothing for the next student.
 */
final class SharedTypes {
    private final Map<String, byte[]> types;

    SharedTypes(Map<String, byte[]> types) {
        this.types = types;
    }

    Ruling on(MemberRef member) {
        if (member.isField() || !(member.isStatic() || member.isConstructor())) {
            return Ruling.KEEP;
        }
        return isHarmless(member, new HashSet<>()) ? Ruling.KEEP : new Ruling.Refuse(member.readable());
    }

    private boolean isHarmless(MemberRef member, Set<MemberRef> seen) {
        byte[] type = types.get(member.owner());
        if (type == null) {
            Ruling ruling = member.owner().startsWith("[") ? Ruling.KEEP : JdkPolicy.INSTANCE.on(member);
            return !SimulatedJdk.TWINS.containsKey(member.owner())
                    && (ruling.equals(Ruling.KEEP) || ruling instanceof Ruling.Follow || onlyWeighsOrShows(ruling));
        }
        if (!seen.add(member)) {
            return true;
        }
        var node = new ClassNode();
        new ClassReader(type).accept(node, ClassReader.SKIP_DEBUG);
        return node.methods.stream()
                .filter(method -> method.name.equals(member.name()) && method.desc.equals(member.descriptor()))
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .allMatch(instruction -> isHarmless(instruction, seen));
    }

    private boolean isHarmless(AbstractInsnNode instruction, Set<MemberRef> seen) {
        if (instruction instanceof FieldInsnNode field) {
            return field.getOpcode() != Opcodes.PUTSTATIC && isHarmless(MemberRef.of(field), seen);
        }
        if (instruction instanceof InvokeDynamicInsnNode site
                && site.bsmArgs.length > 1
                && site.bsmArgs[1] instanceof Handle target) {
            return isHarmless(MemberRef.of(target), seen);
        }
        return !(instruction instanceof MethodInsnNode call) || isHarmless(MemberRef.of(call), seen);
    }

    private static boolean onlyWeighsOrShows(Ruling ruling) {
        return switch (ruling) {
            case Ruling.Precede precede -> precede.shim().getDeclaringClass() != WaitShims.class;
            case Ruling.Replace(Method shim) -> shim.getDeclaringClass() == AddressShims.class;
            default -> false;
        };
    }
}
