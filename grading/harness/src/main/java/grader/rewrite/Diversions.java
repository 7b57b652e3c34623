package grader.rewrite;

import grader.rubric.Declaration;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Lets a check watch, or stand in for, each static method of the rubric: the method first asks whether it is diverted. */
final class Diversions {
    private final List<Declaration> declarations;

    Diversions(List<Declaration> declarations) {
        this.declarations = declarations;
    }

    void rewrite(ClassNode type) {
        String className = type.name.replace('/', '.');
        for (Declaration declaration : declarations) {
            if (declaration.className().equals(className)) {
                for (MethodNode method : type.methods) {
                    if (Code.has(method.access, Opcodes.ACC_STATIC)
                            && method.name.equals(declaration.name())
                            && method.desc.equals(declaration.descriptor())) {
                        method.instructions.insert(prologue(method, declaration.index()));
                    }
                }
            }
        }
    }

    private static InsnList prologue(MethodNode method, int index) {
        var prologue = new MethodNode();
        var code = new GeneratorAdapter(prologue, method.access, method.name, method.desc);
        var ownBody = new LabelNode();
        code.push(index);
        prologue.instructions.add(Code.hook("isDiverted", "(I)Z"));
        prologue.instructions.add(new JumpInsnNode(Opcodes.IFEQ, ownBody));
        code.push(index);
        code.loadArgArray();
        prologue.instructions.add(Code.hook("divert", "(I[Ljava/lang/Object;)Ljava/lang/Object;"));
        code.unbox(Type.getReturnType(method.desc));
        code.returnValue();
        prologue.instructions.add(Code.landing(ownBody));
        return prologue.instructions;
    }
}
