package grader.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A method reference is a call. One whose target may not run as written is pointed at a new method that makes the call,
 * which the other rules then treat like any other.
 */
final class MethodReferences {
    private static final Set<String> JAVAC_BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods",
            "java/lang/runtime/SwitchBootstraps");

    private final Linker linker;

    MethodReferences(Linker linker) {
        this.linker = linker;
    }

    void rewrite(ClassNode type) {
        for (MethodNode method : List.copyOf(type.methods)) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof InvokeDynamicInsnNode site && RecordHashes.isOne(site)) {
                    method.instructions.insert(site, RecordHashes.spelledOut(site));
                    method.instructions.remove(site);
                } else if (instruction instanceof InvokeDynamicInsnNode site) {
                    rewrite(type, site, line);
                }
            }
        }
    }

    /** For a method that has no room to grow: each call that a rule would lengthen is made by a new method instead. */
    void moveCallsOut(ClassNode type, MethodNode method) {
        var bridges = new HashMap<MemberRef, MethodNode>();
        boolean inInterface = Code.has(type.access, Opcodes.ACC_INTERFACE);
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.getOpcode() != Opcodes.INVOKESPECIAL
                    && !linker.on(MemberRef.of(call)).equals(Ruling.KEEP)) {
                MethodNode bridge = bridges.computeIfAbsent(MemberRef.of(call), member -> {
                    int tag = member.isStatic()
                            ? Opcodes.H_INVOKESTATIC
                            : call.itf ? Opcodes.H_INVOKEINTERFACE : Opcodes.H_INVOKEVIRTUAL;
                    return addBridge(type, new Type[0], new Handle(tag, call.owner, call.name, call.desc, call.itf), 0);
                });
                method.instructions.set(
                        call,
                        new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, bridge.name, bridge.desc, inInterface));
            }
        }
    }

    private void rewrite(ClassNode type, InvokeDynamicInsnNode site, int line) {
        if (!JAVAC_BOOTSTRAPS.contains(site.bsm.getOwner())) {
            throw new IllegalStateException("javac emitted an unknown bootstrap: " + site.bsm);
        }
        if (site.bsm.getOwner().endsWith("LambdaMetafactory") && site.bsmArgs[1] instanceof Handle target) {
            if (!linker.on(MemberRef.of(target)).equals(Ruling.KEEP)) {
                MethodNode bridge = addBridge(type, Type.getArgumentTypes(site.desc), target, line);
                boolean inInterface = Code.has(type.access, Opcodes.ACC_INTERFACE);
                site.bsmArgs[1] = new Handle(Opcodes.H_INVOKESTATIC, type.name, bridge.name, bridge.desc, inInterface);
            }
        }
    }

    /** @param line 0 to be left out of the stacks that reports show */
    private static MethodNode addBridge(ClassNode type, Type[] captured, Handle target, int line) {
        String name = "reference$" + type.methods.size();
        Type owner = Type.getObjectType(target.getOwner());
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        var parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
            // A bound receiver must be taken with exactly the type that it is captured with.
            parameters.add(0, captured.length > 0 ? captured[0] : owner);
        }
        Type result = constructs ? owner : Type.getReturnType(target.getDesc());
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        var bridge = new MethodNode(
                access, name, Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)), null, null);
        var code = new GeneratorAdapter(bridge, access, name, bridge.desc);
        code.visitLineNumber(line, code.mark());
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        }
        code.loadArgs();
        code.visitMethodInsn(
                opcode(target), target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        code.returnValue();
        bridge.maxLocals = Type.getArgumentsAndReturnSizes(bridge.desc) >> 2;
        type.methods.add(bridge);
        return bridge;
    }

    private static int opcode(Handle target) {
        return switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
    }
}
