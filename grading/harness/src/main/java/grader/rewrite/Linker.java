package grader.rewrite;

import grader.machine.Hooks;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Rules on any member that student code names. Inherited members are resolved first: a subclass names itself. */
final class Linker {
    private static final String HOOKS = Type.getInternalName(Hooks.class);

    private final Map<String, ClassNode> sandboxed;
    private final Map<String, Class<?>> shared;

    /**
     * @param sandboxed the classes that are rewritten, so that calling them is safe
     * @param shared the given types that a check passes to the student, which are not
     */
    Linker(Map<String, ClassNode> sandboxed, Map<String, Class<?>> shared) {
        this.sandboxed = sandboxed;
        this.shared = shared;
    }

    Ruling on(Member member) {
        if (member.owner().equals(HOOKS)) {
            return Ruling.KEEP;
        }
        if (member.owner().startsWith("[")) {
            return member.name().equals("clone") ? Ruling.KEEP : on(member.in("java/lang/Object"));
        }
        if (shared.containsKey(member.owner())) {
            return onShared(member);
        }
        if (!sandboxed.containsKey(member.owner())) {
            return JdkPolicy.INSTANCE.on(member);
        }
        var outside = new ArrayList<String>();
        if (isDeclaredByClass(member.owner(), member, outside)) {
            return Ruling.KEEP;
        }
        // It may come from any outer supertype that has it, so the strictest ruling holds.
        return outside.stream()
                .filter(type -> has(type, member))
                .map(type -> on(member.in(type)))
                .filter(ruling -> !ruling.equals(Ruling.KEEP))
                .min(Comparator.comparing(ruling -> !(ruling instanceof Ruling.Refuse)))
                .orElse(Ruling.KEEP);
    }

    /** Its static methods would run outside the machine. */
    private static Ruling onShared(Member member) {
        return member.isStatic() && !member.isField() ? new Ruling.Refuse(member.readable()) : Ruling.KEEP;
    }

    /** A declaration in an interface does not count: a method inherited from a class of the JDK would win over it. */
    private boolean isDeclaredByClass(String type, Member member, List<String> outside) {
        ClassNode node = sandboxed.get(type);
        if (node == null) {
            outside.add(type);
            return false;
        }
        boolean isInterface = (node.access & Opcodes.ACC_INTERFACE) != 0;
        if (declares(node, member) && (!isInterface || type.equals(member.owner()))) {
            return true;
        }
        node.interfaces.forEach(parent -> isDeclaredByClass(parent, member, outside));
        return isDeclaredByClass(node.superName, member, outside);
    }

    private static boolean declares(ClassNode node, Member member) {
        if (member.isField()) {
            for (FieldNode field : node.fields) {
                if (field.name.equals(member.name()) && field.desc.equals(member.descriptor())) {
                    return true;
                }
            }
        }
        for (MethodNode method : node.methods) {
            if (method.name.equals(member.name()) && method.desc.equals(member.descriptor())) {
                return true;
            }
        }
        return false;
    }

    /** Protected members count too: a subclass reaches them. */
    private boolean has(String type, Member member) {
        Class<?> found = shared.containsKey(type)
                ? shared.get(type)
                : JdkPolicy.jdkClass(type).orElse(null);
        if (found != null && member.existsIn(found)) {
            return true;
        }
        for (Class<?> ancestor = found; ancestor != null; ancestor = ancestor.getSuperclass()) {
            java.lang.reflect.Member[] declared =
                    member.isField() ? ancestor.getDeclaredFields() : ancestor.getDeclaredMethods();
            if (Arrays.stream(declared)
                    .anyMatch(one -> Modifier.isProtected(one.getModifiers())
                            && one.getName().equals(member.name()))) {
                return true;
            }
        }
        return false;
    }
}
