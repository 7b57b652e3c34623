package grader.calls;

import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A call, a lambda or a method reference, with the method that it names. */
public record CallSite(
        Body in, AbstractInsnNode instruction, String owner, String name, String descriptor, boolean isVirtual) {
    public static Optional<CallSite> of(Body in, AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            boolean isVirtual =
                    call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
            return Optional.of(new CallSite(in, instruction, call.owner, call.name, call.desc, isVirtual));
        }
        if (instruction instanceof InvokeDynamicInsnNode site
                && site.bsm.getOwner().endsWith("/LambdaMetafactory")
                && site.bsmArgs[1] instanceof Handle target) {
            boolean isVirtual =
                    target.getTag() == Opcodes.H_INVOKEVIRTUAL || target.getTag() == Opcodes.H_INVOKEINTERFACE;
            return Optional.of(
                    new CallSite(in, instruction, target.getOwner(), target.getName(), target.getDesc(), isVirtual));
        }
        return Optional.empty();
    }

    /** As a student would write it. */
    public String shown() {
        String type = owner.substring(Math.max(owner.lastIndexOf('/'), owner.lastIndexOf('$')) + 1);
        return name.equals("<init>") ? "new " + type : type + '.' + name;
    }
}
