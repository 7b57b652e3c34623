package grader.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A class may implement a method of the student's own interface with one that it inherits from the JDK, and no
 * instruction then names the JDK. Such a class gets an override that calls {@code super}, which the other rules see.
 */
final class InheritedMethods {
    private final Linker linker;

    InheritedMethods(Linker linker) {
        this.linker = linker;
    }

    void rewrite(ClassNode type) {
        if (Code.has(type.access, Opcodes.ACC_INTERFACE)) {
            return;
        }
        for (MemberRef promised : linker.promisedByOwnInterfaces(type.name)) {
            if (!linker.on(promised).equals(Ruling.KEEP) && linker.isOverridable(promised)) {
                int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC;
                var override = new MethodNode(access, promised.name(), promised.descriptor(), null, null);
                var code = new GeneratorAdapter(override, access, override.name, override.desc);
                code.loadThis();
                code.loadArgs();
                code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, override.name, override.desc, false);
                code.returnValue();
                override.maxLocals = Type.getArgumentsAndReturnSizes(override.desc) >> 2;
                type.methods.add(override);
            }
        }
    }
}
