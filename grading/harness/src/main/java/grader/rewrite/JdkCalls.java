package grader.rewrite;

import grader.machine.jdk.SimulatedJdk;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Applies the linker's rulings to calls and fields. A refused use stays in place, behind a stop. */
final class JdkCalls {
    private final Linker linker;

    JdkCalls(Linker linker) {
        this.linker = linker;
    }

    void rewrite(ClassNode type) {
        type.superName = simulated(type.superName);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call) {
                    rewrite(method.instructions, call);
                } else if (instruction instanceof FieldInsnNode field) {
                    rewrite(method.instructions, field);
                } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
                    made.desc = simulated(made.desc);
                }
            }
        }
    }

    private void rewrite(InsnList code, FieldInsnNode field) {
        boolean isStatic = field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.PUTSTATIC;
        replaceOrRefuse(code, field, linker.on(new Member(field.owner, field.name, field.desc, isStatic)));
    }

    private void rewrite(InsnList code, MethodInsnNode call) {
        Ruling ruling =
                linker.on(new Member(call.owner, call.name, call.desc, call.getOpcode() == Opcodes.INVOKESTATIC));
        if (ruling instanceof Ruling.Follow follow) {
            String result = Type.getReturnType(call.desc).getInternalName();
            Class<?> taken = follow.shim().getParameterTypes()[0];
            if (JdkPolicy.jdkClass(result).filter(taken::isAssignableFrom).isPresent()) {
                code.insert(call, Code.of(Code.call(follow.shim()), new TypeInsnNode(Opcodes.CHECKCAST, result)));
            }
        } else if (ruling instanceof Ruling.Rename rename) {
            call.name = rename.name();
        } else if (ruling instanceof Ruling.SupplyTime time) {
            code.insertBefore(call, Code.call(time.clock()));
            call.desc = time.descriptor();
        } else if (ruling instanceof Ruling.Subclass subclass) {
            call.owner = subclass.internalName();
        } else if (call.getOpcode() == Opcodes.INVOKESPECIAL && call.name.equals("hashCode")) {
            // The usual shim would call the override that made this call to super.
            if (call.owner.equals("java/lang/Object")) {
                var identity = new Member("java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", true);
                replaceOrRefuse(code, call, linker.on(identity));
            }
        } else {
            replaceOrRefuse(code, call, ruling);
        }
    }

    private static void replaceOrRefuse(InsnList code, AbstractInsnNode use, Ruling ruling) {
        if (ruling instanceof Ruling.Replace replace) {
            code.set(use, Code.call(replace.shim()));
        } else if (ruling instanceof Ruling.Refuse refuse) {
            code.insertBefore(
                    use, Code.of(new LdcInsnNode(refuse.member()), Code.hook("refuse", "(Ljava/lang/String;)V")));
        }
    }

    private static String simulated(String type) {
        Class<?> subclass = SimulatedJdk.SUBCLASSES.get(type);
        return subclass == null ? type : Type.getInternalName(subclass);
    }
}
