package grader.rewrite;

import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Spells out the {@code hashCode} of a record, which the JDK would compute out of sight, from addresses if need be. */
final class RecordHashes {
    private RecordHashes() {}

    static boolean isOne(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && site.name.equals("hashCode");
    }

    /** The JDK's formula, in place of a call that has the record on the stack. */
    static InsnList spelledOut(InvokeDynamicInsnNode site) {
        var body = new MethodNode();
        var code = new GeneratorAdapter(body, Opcodes.ACC_PUBLIC, "hashCode", "()I");
        code.pop();
        code.push(0);
        for (Object argument : site.bsmArgs) {
            if (argument instanceof Handle component) {
                Type type = Type.getType(component.getDesc());
                code.push(31);
                code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
                code.loadThis();
                code.getField(Type.getObjectType(component.getOwner()), component.getName(), type);
                code.valueOf(type);
                code.visitMethodInsn(
                        Opcodes.INVOKESTATIC, "java/util/Objects", "hashCode", "(Ljava/lang/Object;)I", false);
                code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
            }
        }
        return body.instructions;
    }
}
