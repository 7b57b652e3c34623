package grader.rewrite;

import grader.machine.Entry;
import grader.rubric.Declaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the {@link Entry} of a class, as a nestmate that may call its private methods. Reflection would generate a
 * class for each method of each submission.
 */
final class Entries {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Method CONSTRUCTOR = Method.getMethod("void <init>()");
    private static final Method CALL = Method.getMethod("Object call(int, Object[])");
    private static final String INITIALISE = "load$";

    private final Map<String, ClassNode> program;
    private final List<Declaration> declarations;

    Entries(Map<String, ClassNode> program, List<Declaration> declarations) {
        this.program = program;
        this.declarations = declarations;
    }

    /** No Java source can declare a class of this name. */
    static String nameFor(String className) {
        return className + "-entry";
    }

    /** Admits the entry into {@code type}, and gives its bytes, if students were asked to write that class. */
    Optional<byte[]> addTo(ClassNode type) {
        String className = type.name.replace('/', '.');
        List<Declaration> own = declarations.stream()
                .filter(declaration -> declaration.className().equals(className))
                .toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        type.visitNestMember(nameFor(type.name));
        addInitialiser(type);
        var entry = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        String[] interfaces = {Type.getInternalName(Entry.class)};
        entry.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, nameFor(type.name), null, OBJECT.getInternalName(), interfaces);
        entry.visitNestHost(type.name);
        var constructor = new GeneratorAdapter(Opcodes.ACC_PUBLIC, CONSTRUCTOR, null, null, entry);
        constructor.loadThis();
        constructor.invokeConstructor(OBJECT, CONSTRUCTOR);
        constructor.returnValue();
        constructor.endMethod();
        writeCall(new GeneratorAdapter(Opcodes.ACC_PUBLIC, CALL, null, null, entry), type, own);
        return Optional.of(entry.toByteArray());
    }

    /** Calling it makes the JVM initialise the class, and a restartable one then does so itself. */
    private static void addInitialiser(ClassNode type) {
        boolean restartable = type.methods.stream().anyMatch(method -> method.name.equals(Restarts.READY));
        MethodVisitor code = type.visitMethod(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, INITIALISE, "()V", null, null);
        if (restartable) {
            code.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, Restarts.READY, "()V", false);
        }
        code.visitInsn(Opcodes.RETURN);
    }

    private void writeCall(GeneratorAdapter code, ClassNode type, List<Declaration> own) {
        for (Declaration declaration : own) {
            if (isDeclared(type, declaration)) {
                onIndex(code, declaration.index(), () -> invoke(code, type, declaration));
            }
        }
        onIndex(code, Entry.INITIALISE, () -> {
            code.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, INITIALISE, "()V", isInterface(type));
            code.push((String) null);
        });
        code.getStatic(Type.getType(Entry.class), "ABSENT", OBJECT);
        code.returnValue();
        code.endMethod();
    }

    private static void onIndex(GeneratorAdapter code, int index, Runnable result) {
        org.objectweb.asm.Label other = code.newLabel();
        code.loadArg(0);
        code.push(index);
        code.ifICmp(GeneratorAdapter.NE, other);
        result.run();
        code.returnValue();
        code.mark(other);
    }

    private static void invoke(GeneratorAdapter code, ClassNode type, Declaration declaration) {
        Type owner = Type.getObjectType(type.name);
        var parameters = new ArrayList<>(List.of(Type.getArgumentTypes(declaration.descriptor())));
        if (declaration.kind() == Declaration.Kind.INSTANCE) {
            parameters.add(0, owner);
        } else if (declaration.kind() == Declaration.Kind.CONSTRUCTOR) {
            code.newInstance(owner);
            code.dup();
        }
        for (int i = 0; i < parameters.size(); i++) {
            code.loadArg(1);
            code.push(i);
            code.arrayLoad(OBJECT);
            code.unbox(parameters.get(i));
        }
        int opcode = switch (declaration.kind()) {
            case STATIC -> Opcodes.INVOKESTATIC;
            case INSTANCE -> isInterface(type) ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
            case CONSTRUCTOR -> Opcodes.INVOKESPECIAL;
        };
        code.visitMethodInsn(
                opcode, type.name, nameInBytecode(declaration), declaration.descriptor(), isInterface(type));
        if (declaration.kind() != Declaration.Kind.CONSTRUCTOR) {
            code.valueOf(Type.getReturnType(declaration.descriptor()));
        }
    }

    /** A method may be inherited from another class of the student's. */
    private boolean isDeclared(ClassNode type, Declaration declaration) {
        boolean isStatic = declaration.kind() == Declaration.Kind.STATIC;
        boolean inheritable = declaration.kind() != Declaration.Kind.CONSTRUCTOR;
        for (ClassNode owner = type; owner != null; owner = inheritable ? program.get(owner.superName) : null) {
            for (MethodNode method : owner.methods) {
                if (method.name.equals(nameInBytecode(declaration)) && method.desc.equals(declaration.descriptor())) {
                    return Code.has(method.access, Opcodes.ACC_STATIC) == isStatic
                            && (owner == type || !Code.has(method.access, Opcodes.ACC_PRIVATE))
                            && (inheritable || !Code.has(type.access, Opcodes.ACC_ABSTRACT));
                }
            }
        }
        return false;
    }

    private static String nameInBytecode(Declaration declaration) {
        return declaration.kind() == Declaration.Kind.CONSTRUCTOR ? "<init>" : declaration.name();
    }

    private static boolean isInterface(ClassNode type) {
        return Code.has(type.access, Opcodes.ACC_INTERFACE);
    }
}
