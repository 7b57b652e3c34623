package grader.source;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** A class, an interface, an enum or a record that students write, as the reference declares it. */
public final class ExpectedClass {
    private final ClassNode node;
    private final List<String> path;
    private final List<ExpectedMember> members = new ArrayList<>();
    private final List<ExpectedClass> nested = new ArrayList<>();
    private final int access;

    private ExpectedClass(ClassNode node, List<String> path, List<ClassNode> all) {
        this.node = node;
        this.path = path;
        access = nesting(node).map(inner -> inner.access).orElse(node.access);
        node.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_SYNTHETIC) == 0)
                .forEach(field -> members.add(ExpectedMember.of(this, field)));
        node.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_SYNTHETIC) == 0 && !method.name.equals("<clinit>"))
                .filter(method -> !(method.name.equals("<init>") && (access & Opcodes.ACC_ENUM) != 0))
                .forEach(method -> members.add(ExpectedMember.of(this, method)));
        for (ClassNode other : all) {
            nesting(other)
                    .filter(inner -> node.name.equals(inner.outerName))
                    .map(inner -> Stream.concat(path.stream(), Stream.of(inner.innerName))
                            .toList())
                    .ifPresent(innerPath -> nested.add(new ExpectedClass(other, innerPath, all)));
        }
    }

    static Map<String, ExpectedClass> topLevelOf(Map<String, byte[]> classFiles) {
        var nodes = new ArrayList<ClassNode>();
        for (byte[] classFile : classFiles.values()) {
            nodes.add(new ClassNode());
            new ClassReader(classFile).accept(nodes.getLast(), ClassReader.SKIP_CODE);
        }
        var classes = new LinkedHashMap<String, ExpectedClass>();
        for (ClassNode node : nodes) {
            if (nesting(node).isEmpty() && !node.name.endsWith("-info")) {
                String simpleName = node.name.substring(node.name.lastIndexOf('/') + 1);
                classes.put(node.name, new ExpectedClass(node, List.of(simpleName), nodes));
            }
        }
        return classes;
    }

    private static Optional<InnerClassNode> nesting(ClassNode node) {
        return node.innerClasses.stream()
                .filter(inner -> inner.name.equals(node.name))
                .findFirst();
    }

    /** Its internal name, such as {@code lab/Shelf$Slot}. */
    public String name() {
        return node.name;
    }

    public String simpleName() {
        return path.getLast();
    }

    /** The simple names from its top-level class down to itself. */
    public List<String> path() {
        return path;
    }

    /** With dots; empty for the default package. */
    public String packageName() {
        return node.name.substring(0, Math.max(0, node.name.lastIndexOf('/'))).replace('/', '.');
    }

    public List<ExpectedMember> members() {
        return members;
    }

    public List<ExpectedClass> nested() {
        return nested;
    }

    /** Itself, then its nested classes at any depth. */
    public Stream<ExpectedClass> withNested() {
        return Stream.concat(Stream.of(this), nested.stream().flatMap(ExpectedClass::withNested));
    }

    /** Whether its objects belong to one of the class around it, which its constructors take first. */
    boolean isInner() {
        return path.size() > 1 && (access & Opcodes.ACC_STATIC) == 0;
    }

    /** Its declaration as students read it, such as {@code class Book extends Item}. */
    public String header() {
        var supertypes = new StringBuilder("L" + node.superName + ";");
        node.interfaces.forEach(name -> supertypes.append('L').append(name).append(';'));
        var types = new TypeText(node.signature == null ? supertypes.toString() : node.signature, false);
        boolean isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
        String keyword = switch (node.superName) {
            case "java/lang/Enum" -> "enum";
            case "java/lang/Record" -> "record";
            default -> isInterface ? "interface" : (access & Opcodes.ACC_ABSTRACT) != 0 ? "abstract class" : "class";
        };
        boolean hasSuperclass = keyword.endsWith("class") && !node.superName.equals("java/lang/Object");
        return (path.size() > 1 && !isInner() && keyword.endsWith("class") ? "static " : "")
                + keyword + " " + simpleName() + types.typeParameters()
                + (hasSuperclass ? " extends " + types.result() : "")
                + TypeText.clause(isInterface ? "extends" : "implements", types.interfaces());
    }

    @Override
    public String toString() {
        return name();
    }
}
