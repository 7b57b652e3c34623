package grader.compile;

import static java.util.Objects.requireNonNullElse;

import grader.source.ClassUses;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/**
 * One class, cut down to what can change how the tests compile. A student's method named like one of JUnit's is not in
 * it, so no test can come to call it.
 */
final class Facade {
    /** The modifiers that javac looks at in a class that it compiles against. */
    private static final int MEANINGFUL = Opcodes.ACC_PUBLIC
            | Opcodes.ACC_PROTECTED
            | Opcodes.ACC_PRIVATE
            | Opcodes.ACC_STATIC
            | Opcodes.ACC_FINAL
            | Opcodes.ACC_ABSTRACT
            | Opcodes.ACC_INTERFACE
            | Opcodes.ACC_ENUM
            | Opcodes.ACC_VARARGS;

    /** Overriding one of these changes nothing for a caller. */
    private static final Set<String> OF_EVERY_OBJECT =
            Set.of("equals(Ljava/lang/Object;)Z", "hashCode()I", "toString()Ljava/lang/String;");

    private final ClassNode node = new ClassNode();
    private final boolean isExtended;
    private final String header;
    private final Map<String, String> members = new TreeMap<>();

    /** @param supplied see {@link Program#supplied} */
    Facade(byte[] classFile, TestUses uses, Set<String> supplied, boolean isExtended) {
        this.isExtended = isExtended;
        new ClassReader(classFile).accept(node, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        List<RecordComponentNode> components = requireNonNullElse(node.recordComponents, List.of());
        node.fields.removeIf(
                field -> supplied.contains(node.name + '#' + field.name + field.desc) || !keeps(field, uses));
        node.methods.removeIf(method -> supplied.contains(node.name + '#' + method.name + method.desc)
                || !(keeps(method, uses) || components.stream().anyMatch(part -> part.name.equals(method.name))));
        node.innerClasses.removeIf(inner -> inner.outerName == null);
        node.nestMembers = null;
        int access = node.innerClasses.stream()
                .filter(inner -> inner.name.equals(node.name))
                .mapToInt(inner -> inner.access)
                .findFirst()
                .orElse(node.access);
        boolean isEnum = (access & Opcodes.ACC_ENUM) != 0;
        if (isEnum) {
            // These only tell whether its constants have bodies.
            access &= ~(Opcodes.ACC_FINAL | Opcodes.ACC_ABSTRACT);
            node.permittedSubclasses = null;
        }
        header = (access & MEANINGFUL) + " " + node.signature + " " + node.superName + node.interfaces
                + node.permittedSubclasses
                + components.stream()
                        .map(part -> part.name + part.descriptor + part.signature)
                        .toList();
    }

    ClassNode node() {
        return node;
    }

    /** Equal for two classes that are declared alike, their members aside. */
    String header() {
        return header;
    }

    /** By name and descriptor, the rest of each member's declaration. */
    Map<String, String> members() {
        return members;
    }

    /** The classes that javac may have to read with this one. */
    Set<String> neighbours(TestUses uses) {
        List<InnerClassNode> nesting = List.copyOf(node.innerClasses);
        node.innerClasses.clear();
        var names = new TreeSet<>(ClassUses.of(node));
        node.innerClasses.addAll(nesting);
        for (InnerClassNode inner : nesting) {
            if (inner.name.equals(node.name)) {
                names.add(inner.outerName);
            } else if (node.name.equals(inner.outerName) && uses.mentions(inner.innerName)) {
                names.add(inner.name);
            }
        }
        return names;
    }

    private boolean keeps(FieldNode field, TestUses uses) {
        boolean matters = uses.mayRead(field.name) && (field.access & Opcodes.ACC_PRIVATE) == 0;
        if (matters || (field.access & Opcodes.ACC_ENUM) != 0) {
            members.put(
                    field.name + field.desc, (field.access & MEANINGFUL) + " " + field.signature + " " + field.value);
            return true;
        }
        return false;
    }

    private boolean keeps(MethodNode method, TestUses uses) {
        boolean isAbstract = (method.access & Opcodes.ACC_ABSTRACT) != 0;
        boolean isInherited = isExtended && (method.access & Opcodes.ACC_STATIC) == 0 && uses.mayInherit(method.name);
        if ((method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0
                || !(isAbstract || isInherited || uses.mayCall(method.name))) {
            return false;
        }
        if (isAbstract || !OF_EVERY_OBJECT.contains(method.name + method.desc)) {
            members.put(
                    method.name + method.desc,
                    (method.access & MEANINGFUL) + " " + method.signature + method.exceptions);
        }
        return true;
    }
}
