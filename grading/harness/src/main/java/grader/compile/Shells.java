package grader.compile;

import static java.util.Objects.requireNonNull;

import grader.source.Blueprint;
import grader.source.ClassUses;
import grader.source.ExpectedClass;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Classes that stand for lost ones, so that their users compile and load. Every body throws {@link Repair#ABSENT_BODY}. */
final class Shells {
    private Shells() {}

    /** The class files, by internal name, for these classes and their nested ones. */
    static Map<String, byte[]> of(Collection<ExpectedClass> lost, Blueprint blueprint) {
        var shells = new TreeMap<String, byte[]>();
        lost.stream()
                .flatMap(ExpectedClass::withNested)
                .map(ExpectedClass::name)
                .forEach(name -> shells.put(
                        name, of(requireNonNull(blueprint.declarations().get(name)))));
        return shells;
    }

    /** The shells that these classes lead to, or that are asked for by name. */
    static Map<String, byte[]> reached(Map<String, byte[]> shells, Collection<byte[]> users, Collection<String> names) {
        var reached = new TreeMap<String, byte[]>();
        var queue = new ArrayDeque<>(names);
        if (!names.containsAll(shells.keySet())) {
            users.forEach(user -> queue.addAll(ClassUses.of(user)));
        }
        while (!queue.isEmpty()) {
            String name = queue.remove();
            byte[] shell = shells.get(name);
            if (shell != null && reached.put(name, shell) == null) {
                queue.addAll(ClassUses.of(shell));
            }
        }
        return reached;
    }

    private static byte[] of(byte[] declarations) {
        var type = new ClassNode();
        new ClassReader(declarations).accept(type, ClassReader.SKIP_CODE);
        // Such a field would read as null, far from the cause. Without it, its users fail for the lost class.
        type.fields.removeIf(field ->
                (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_ENUM)) == Opcodes.ACC_STATIC && field.value == null);
        type.methods.removeIf(method -> method.name.equals("<clinit>"));
        if ((type.access & Opcodes.ACC_ENUM) != 0) {
            type.methods.add(new MethodNode(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null));
        }
        String error = Type.getInternalName(Repair.ABSENT_BODY);
        for (MethodNode method : type.methods) {
            method.access &= ~Opcodes.ACC_NATIVE;
            if ((method.access & Opcodes.ACC_ABSTRACT) == 0) {
                method.visitTypeInsn(Opcodes.NEW, error);
                method.visitInsn(Opcodes.DUP);
                method.visitMethodInsn(Opcodes.INVOKESPECIAL, error, "<init>", "()V", false);
                method.visitInsn(Opcodes.ATHROW);
            }
        }
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}
