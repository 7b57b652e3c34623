package grader.rewrite;

import grader.machine.jdk.FileShims;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** JUnit turns a string into a path or a file of the host's. A test moves each that it is given onto the machine's disk. */
final class FileParameters {
    private static final Set<String> TYPES = Set.of("Ljava/nio/file/Path;", "Ljava/io/File;");

    private FileParameters() {}

    static void rewrite(ClassNode type) {
        for (MethodNode method : type.methods) {
            int slot = Code.has(method.access, Opcodes.ACC_STATIC) ? 0 : 1;
            for (Type parameter : Type.getArgumentTypes(method.desc)) {
                if (TYPES.contains(parameter.getDescriptor()) && method.instructions.size() > 0) {
                    method.instructions.insert(Code.of(
                            new VarInsnNode(Opcodes.ALOAD, slot),
                            new MethodInsnNode(
                                    Opcodes.INVOKESTATIC,
                                    Type.getInternalName(FileShims.class),
                                    "onTheDisk",
                                    Type.getMethodDescriptor(parameter, parameter)),
                            new VarInsnNode(Opcodes.ASTORE, slot)));
                }
                slot += parameter.getSize();
            }
        }
    }
}
