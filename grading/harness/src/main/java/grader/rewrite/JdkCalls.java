package grader.rewrite;

import grader.machine.jdk.SimulatedJdk;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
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
            var unconstructed = new ArrayDeque<TypeInsnNode>();
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call) {
                    rewrite(method, call, call.name.equals("<init>") ? unconstructed.poll() : null);
                } else if (instruction instanceof FieldInsnNode field) {
                    replaceOrRefuse(method.instructions, field, linker.on(MemberRef.of(field)));
                } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
                    made.desc = simulated(made.desc);
                    unconstructed.push(made);
                }
            }
        }
    }

    /** @param made the {@code new} that a constructor's call completes */
    private void rewrite(MethodNode method, MethodInsnNode call, @Nullable TypeInsnNode made) {
        InsnList code = method.instructions;
        MemberRef member = MemberRef.of(call);
        Ruling ruling = call.getOpcode() == Opcodes.INVOKESPECIAL ? linker.onExactly(member) : linker.on(member);
        if (ruling instanceof Ruling.Precede(Method shim, Ruling then)) {
            code.insertBefore(call, Preludes.code(shim, member, method.maxLocals));
            ruling = then;
        }
        if (ruling instanceof Ruling.Follow follow) {
            String result = Type.getReturnType(call.desc).getInternalName();
            code.insert(call, Code.of(Code.call(follow.shim()), new TypeInsnNode(Opcodes.CHECKCAST, result)));
        } else if (ruling instanceof Ruling.Rename rename) {
            call.name = rename.name();
        } else if (ruling instanceof Ruling.Supply supply) {
            code.insertBefore(call, supply.arguments().get());
            call.desc = supply.descriptor();
        } else if (ruling instanceof Ruling.Gather gather) {
            code.insertBefore(call, intoArray(Type.getArgumentCount(call.desc)));
            code.set(call, Code.call(gather.shim()));
        } else if (ruling instanceof Ruling.Subclass subclass) {
            call.owner = subclass.internalName();
        } else if (ruling instanceof Ruling.Refuse && made != null) {
            refuseBeforeNew(code, made, ruling);
        } else {
            replaceOrRefuse(code, call, ruling);
        }
    }

    private static void replaceOrRefuse(InsnList code, AbstractInsnNode use, Ruling ruling) {
        if (ruling instanceof Ruling.Replace replace) {
            code.set(use, Code.call(replace.shim()));
        } else if (ruling instanceof Ruling.Refuse refuse) {
            code.insertBefore(use, Code.refusal(refuse.member()));
        }
    }

    /** {@code new} alone initialises its class, which may load a native library. Frames know it by its label. */
    private static void refuseBeforeNew(InsnList code, TypeInsnNode made, Ruling refusal) {
        var moved = new LabelNode();
        for (AbstractInsnNode before = made.getPrevious();
                before != null && before.getOpcode() < 0;
                before = before.getPrevious()) {
            for (AbstractInsnNode instruction : code) {
                if (instruction instanceof FrameNode frame) {
                    replace(frame.local, before, moved);
                    replace(frame.stack, before, moved);
                }
            }
        }
        replaceOrRefuse(code, made, refusal);
        code.insertBefore(made, moved);
    }

    private static void replace(@Nullable List<Object> types, Object old, LabelNode moved) {
        if (types != null) {
            Collections.replaceAll(types, old, moved);
        }
    }

    private static InsnList intoArray(int count) {
        InsnList code = Code.of(Code.push(count), new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"));
        for (int index = count - 1; index >= 0; index--) {
            code.add(Code.of(
                    new InsnNode(Opcodes.DUP_X1),
                    new InsnNode(Opcodes.SWAP),
                    Code.push(index),
                    new InsnNode(Opcodes.SWAP),
                    new InsnNode(Opcodes.AASTORE)));
        }
        return code;
    }

    private static String simulated(String type) {
        Class<?> subclass = SimulatedJdk.SUBCLASSES.get(type);
        return subclass == null ? type : Type.getInternalName(subclass);
    }
}
