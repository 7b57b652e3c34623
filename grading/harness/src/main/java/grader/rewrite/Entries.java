package grader.rewrite;

import grader.machine.Entry;
import grader.rewrite.Target.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
    private final List<Target> targets;

    Entries(Map<String, ClassNode> program, List<Target> targets) {
        this.program = program;
        this.targets = targets;
    }

    /** No Java source can declare a class of this name. */
    static String nameFor(String className) {
        return className + "-entry";
    }

    /** Admits the entry into {@code type}, and gives its bytes, if students were asked to write that class. */
    Optional<byte[]> addTo(ClassNode type) {
        if (targets.stream().noneMatch(target -> target.owner().equals(type.name))) {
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
        writeCall(new GeneratorAdapter(Opcodes.ACC_PUBLIC, CALL, null, null, entry), type);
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

    private void writeCall(GeneratorAdapter code, ClassNode type) {
        for (int index = 0; index < targets.size(); index++) {
            Target asked = targets.get(index);
            if (asked.owner().equals(type.name) && asked.isMain()) {
                Optional<Target> main = mainOf(type);
                if (main.isPresent()) {
                    onIndex(code, index, () -> invoke(code, type, main.get(), true));
                }
            } else if (asked.owner().equals(type.name) && isDeclared(type, asked)) {
                onIndex(code, index, () -> invoke(code, type, asked, false));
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

    /** The one that {@code java} would launch: with arguments rather than without, static or not. */
    private Optional<Target> mainOf(ClassNode type) {
        boolean canBeMade = isDeclared(type, new Target(type.name, "<init>", "()V", Kind.CONSTRUCTOR));
        return Stream.of("([Ljava/lang/String;)V", "()V")
                .flatMap(descriptor -> Stream.of(Kind.STATIC, Kind.INSTANCE)
                        .map(kind -> new Target(type.name, "main", descriptor, kind)))
                .filter(main -> isDeclared(type, main) && (canBeMade || main.kind() == Kind.STATIC))
                .findFirst();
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

    /** @param makesReceiver whether an instance method is called on a new object, rather than on the first argument */
    private static void invoke(GeneratorAdapter code, ClassNode type, Target target, boolean makesReceiver) {
        Type owner = Type.getObjectType(type.name);
        var parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.descriptor())));
        if (target.kind() == Kind.INSTANCE && !makesReceiver) {
            parameters.addFirst(owner);
        } else if (target.kind() != Kind.STATIC) {
            code.newInstance(owner);
            code.dup();
            if (makesReceiver) {
                code.invokeConstructor(owner, CONSTRUCTOR);
            }
        }
        for (int i = 0; i < parameters.size(); i++) {
            code.loadArg(1);
            code.push(i);
            code.arrayLoad(OBJECT);
            code.unbox(parameters.get(i));
        }
        int opcode = switch (target.kind()) {
            case STATIC -> Opcodes.INVOKESTATIC;
            case INSTANCE -> isInterface(type) ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
            case CONSTRUCTOR -> Opcodes.INVOKESPECIAL;
        };
        code.visitMethodInsn(opcode, type.name, target.name(), target.descriptor(), isInterface(type));
        if (target.kind() != Kind.CONSTRUCTOR) {
            code.valueOf(Type.getReturnType(target.descriptor()));
        }
    }

    /** A method may be inherited from another class of the student's. */
    private boolean isDeclared(ClassNode type, Target target) {
        boolean inheritable = target.kind() != Kind.CONSTRUCTOR;
        for (ClassNode owner = type; owner != null; owner = inheritable ? program.get(owner.superName) : null) {
            for (MethodNode method : owner.methods) {
                if (method.name.equals(target.name()) && method.desc.equals(target.descriptor())) {
                    return Code.has(method.access, Opcodes.ACC_STATIC) == (target.kind() == Kind.STATIC)
                            && (owner == type || !Code.has(method.access, Opcodes.ACC_PRIVATE))
                            && (inheritable || !Code.has(type.access, Opcodes.ACC_ABSTRACT));
                }
            }
        }
        return false;
    }

    private static boolean isInterface(ClassNode type) {
        return Code.has(type.access, Opcodes.ACC_INTERFACE);
    }
}
