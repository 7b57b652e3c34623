package grader.rewrite;

import grader.machine.Hooks;
import grader.machine.jdk.AddressShims;
import grader.machine.jdk.HashShims;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    private final SharedTypes sharedTypes;
    private final Access access;

    /** @param sandboxed the classes that are rewritten, so that calling them is safe */
    Linker(Map<String, ClassNode> sandboxed, Surroundings surroundings, Access access) {
        this.sandboxed = sandboxed;
        this.access = access;
        shared = surroundings.shared();
        sharedTypes = new SharedTypes(surroundings.sharedBytes());
    }

    Ruling on(MemberRef member) {
        Ruling ruling = byDefault(member);
        boolean allowed = ruling instanceof Ruling.Refuse && access.allows().test(member.owner());
        return allowed ? Ruling.KEEP : ruling;
    }

    private Ruling byDefault(MemberRef member) {
        if (member.owner().equals(HOOKS)) {
            return Ruling.KEEP;
        }
        if (member.owner().startsWith("[")) {
            return member.name().equals("clone") ? Ruling.KEEP : on(member.in("java/lang/Object"));
        }
        if (shared.containsKey(member.owner())) {
            if (member.existsIn(Object.class) && !member.isConstructor()) {
                return on(member.in("java/lang/Object"));
            }
            return sharedTypes.on(member);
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

    /** For a call that is not virtual. The usual shim for {@code super.hashCode()} or {@code toString} would call the override. */
    Ruling onExactly(MemberRef member) {
        Ruling ruling = on(member);
        if (ruling instanceof Ruling.Replace && member.name().equals("toString")) {
            return outerSuperclass(member.owner())
                            .filter(AddressShims::showsAnAddress)
                            .isPresent()
                    ? new Ruling.Replace(Code.shim(AddressShims.class, "address"))
                    : Ruling.KEEP;
        }
        if (!(ruling instanceof Ruling.Replace && member.name().equals("hashCode"))) {
            return ruling;
        }
        return outerSuperclass(member.owner())
                        .filter(HashShims::isHashedByIdentity)
                        .isPresent()
                ? on(new MemberRef("java/lang/System", "identityHashCode", "(Ljava/lang/Object;)I", true))
                : Ruling.KEEP;
    }

    /** The methods that the student's own interfaces declare for a class, as members of that class. */
    Set<MemberRef> promisedByOwnInterfaces(String type) {
        var promised = new LinkedHashSet<MemberRef>();
        ClassNode node = sandboxed.get(type);
        if (node != null) {
            for (String parent : node.interfaces) {
                promisedByOwnInterfaces(parent).forEach(member -> promised.add(member.in(type)));
            }
            if (Code.has(node.access, Opcodes.ACC_INTERFACE)) {
                node.methods.stream()
                        .filter(method -> !Code.has(method.access, Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE))
                        .forEach(method -> promised.add(new MemberRef(type, method.name, method.desc, false)));
            }
        }
        return promised;
    }

    /** Whether a class inherits that method, with a body that is not final, from outside the student's classes. */
    boolean isOverridable(MemberRef member) {
        return outerSuperclass(member.owner())
                .flatMap(member::methodIn)
                .filter(method -> (method.getModifiers() & (Modifier.FINAL | Modifier.ABSTRACT)) == 0)
                .isPresent();
    }

    /** The first of a class and its superclasses that is not rewritten. */
    private Optional<Class<?>> outerSuperclass(String type) {
        ClassNode node = sandboxed.get(type);
        if (node != null) {
            return outerSuperclass(node.superName);
        }
        return shared.containsKey(type) ? Optional.of(shared.get(type)) : JdkPolicy.jdkClass(type);
    }

    /** A declaration in an interface does not count: a method inherited from a class of the JDK would win over it. */
    private boolean isDeclaredByClass(String type, MemberRef member, List<String> outside) {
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

    private static boolean declares(ClassNode node, MemberRef member) {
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
    private boolean has(String type, MemberRef member) {
        Class<?> found = outerSuperclass(type).orElse(null);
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
