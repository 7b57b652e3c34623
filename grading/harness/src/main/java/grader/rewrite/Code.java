package grader.rewrite;

import grader.machine.Hooks;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The few instructions that every rule emits. */
final class Code {
    private Code() {}

    static MethodInsnNode hook(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Hooks.class), name, descriptor);
    }

    static MethodInsnNode call(Method shim) {
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(shim.getDeclaringClass()),
                shim.getName(),
                Type.getMethodDescriptor(shim));
    }

    static Method shim(Class<?> shims, String name) {
        return Arrays.stream(shims.getMethods())
                .filter(shim -> shim.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static InsnList refusal(String member) {
        return of(new LdcInsnNode(member), hook("refuse", "(Ljava/lang/String;)V"));
    }

    static AbstractInsnNode push(int value) {
        return value == (short) value ? new IntInsnNode(Opcodes.SIPUSH, value) : new LdcInsnNode(value);
    }

    static InsnList of(AbstractInsnNode... instructions) {
        var list = new InsnList();
        for (AbstractInsnNode instruction : instructions) {
            list.add(instruction);
        }
        return list;
    }

    /** A jump target at the very start of a method, where the locals are still the parameters. */
    static InsnList landing(LabelNode label) {
        return of(label, new FrameNode(Opcodes.F_SAME, 0, null, 0, null), new InsnNode(Opcodes.NOP));
    }

    static boolean has(int access, int flag) {
        return (access & flag) != 0;
    }
}
