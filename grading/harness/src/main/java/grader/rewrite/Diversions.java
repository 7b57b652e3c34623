package grader.rewrite;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Lets a test watch, or stand in for, each method that is a target: the method first asks whether it is diverted. */
final class Diversions {
    private final List<Target> targets;

    Diversions(List<Target> targets) {
        this.targets = targets;
    }

    void rewrite(ClassNode type) {
        for (int index = 0; index < targets.size(); index++) {
            Target target = targets.get(index);
            if (target.owner().equals(type.name) && target.kind() != Target.Kind.CONSTRUCTOR) {
                for (MethodNode method : type.methods) {
                    if (method.name.equals(target.name())
                            && method.desc.equals(target.descriptor())
                            && method.instructions.size() > 0
                            && Code.has(method.access, Opcodes.ACC_STATIC) == (target.kind() == Target.Kind.STATIC)) {
                        method.instructions.insert(prologue(method, index));
                    }
                }
            }
        }
    }

    /** The receiver, if there is one, comes first among the arguments. */
    private static void loadArguments(GeneratorAdapter code, MethodNode method) {
        int first = Code.has(method.access, Opcodes.ACC_STATIC) ? 0 : 1;
        Type[] parameters = Type.getArgumentTypes(method.desc);
        Type object = Type.getType(Object.class);
        code.push(first + parameters.length);
        code.newArray(object);
        for (int i = -first; i < parameters.length; i++) {
            code.dup();
            code.push(first + i);
            if (i < 0) {
                code.loadThis();
            } else {
                code.loadArg(i);
                code.valueOf(parameters[i]);
            }
            code.arrayStore(object);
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
        loadArguments(code, method);
        prologue.instructions.add(Code.hook("divert", "(I[Ljava/lang/Object;)Ljava/lang/Object;"));
        code.unbox(Type.getReturnType(method.desc));
        code.returnValue();
        prologue.instructions.add(Code.landing(ownBody));
        return prologue.instructions;
    }
}
