package grader.rewrite;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Lets a program start afresh without being loaded, linked and compiled again, which is most of a check's cost. The
 * static initialiser of a class becomes a method, run at the first use of the class in each run, after its static fields
 * are cleared. A program with state that this cannot clear, such as a mutable enum, gets a new class loader instead.
 */
final class Restarts {
    /** The method that initialises a class unless it is initialised in this run. */
    static final String READY = "ready$";

    private static final String INITIALISER = "initialise$";
    private static final String RUN = "run$";
    private static final String EXCEPTION = "java/lang/Exception";
    private static final String OBJECT = "Ljava/lang/Object;";

    private static final String VALUE = "java/lang/(String|Integer|Long|Double|Character|Boolean)";

    /** A number, a string, or a collection of those, which {@code of} alone may make. */
    private static final Pattern FROZEN =
            Pattern.compile(".|L%1$s;|Ljava/util/(List|Set|Map)<(L%1$s;)+>;".formatted(VALUE));

    private static final Pattern MAKES_A_FROZEN = Pattern.compile(VALUE + "\\.valueOf|java/util/(List|Set|Map)\\.of");

    private final Set<String> stateful;

    private Restarts(Set<String> stateful) {
        this.stateful = stateful;
    }

    static Optional<Restarts> of(Collection<ClassNode> program) {
        List<ClassNode> withState = program.stream().filter(Restarts::hasState).toList();
        Set<String> names = withState.stream().map(type -> type.name).collect(Collectors.toSet());
        boolean clearable =
                withState.stream().noneMatch(type -> Code.has(type.access, Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM))
                        && program.stream().noneMatch(type -> names.contains(type.superName));
        return clearable ? Optional.of(new Restarts(names)) : Optional.empty();
    }

    /** The name that a method had before this rule. */
    static String asWritten(String method) {
        return method.equals(INITIALISER) ? "<clinit>" : method;
    }

    private static boolean hasState(ClassNode type) {
        if (Code.has(type.access, Opcodes.ACC_SYNTHETIC)) {
            return false; // the table of a switch on an enum
        }
        if (Code.has(type.access, Opcodes.ACC_ENUM)) {
            return !isConstant(type);
        }
        return type.fields.stream().anyMatch(Restarts::isVariable)
                || type.methods.stream().anyMatch(method -> method.name.equals("<clinit>"));
    }

    private static boolean isVariable(FieldNode field) {
        return Code.has(field.access, Opcodes.ACC_STATIC) && field.value == null;
    }

    /** Whether an enum holds only final values that cannot change, and is made without calling anything else. */
    private static boolean isConstant(ClassNode type) {
        return type.fields.stream().allMatch(Restarts::isFrozen)
                && type.methods.stream()
                        .filter(method -> method.name.startsWith("<"))
                        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                        .allMatch(instruction -> instruction instanceof MethodInsnNode call
                                ? makesAConstant(call, type)
                                : !(instruction instanceof FieldInsnNode field) || field.owner.equals(type.name));
    }

    private static boolean isFrozen(FieldNode field) {
        return Code.has(field.access, Opcodes.ACC_ENUM | Opcodes.ACC_SYNTHETIC)
                || (Code.has(field.access, Opcodes.ACC_FINAL)
                        && FROZEN.matcher(field.signature == null ? field.desc : field.signature)
                                .matches());
    }

    private static boolean makesAConstant(MethodInsnNode call, ClassNode type) {
        return call.owner.equals("java/lang/Enum")
                || (call.owner.equals(type.name) && List.of("<init>", "$values").contains(call.name))
                || MAKES_A_FROZEN.matcher(call.owner + "." + call.name).matches();
    }

    void rewrite(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof FieldInsnNode field
                        && field.getOpcode() <= Opcodes.PUTSTATIC
                        && !field.owner.equals(type.name)
                        && stateful.contains(field.owner)) {
                    method.instructions.insertBefore(field, call(field.owner, READY));
                }
            }
        }
        if (stateful.contains(type.name)) {
            makeClearable(type);
        }
    }

    private static void makeClearable(ClassNode type) {
        var ready = new MethodNode(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, READY, "()V", null, null);
        var initialiser = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, "clear$", "()V", null, null);
        var done = new LabelNode();
        // Kept this small so that the JIT inlines it.
        ready.instructions.add(Code.of(
                new FieldInsnNode(Opcodes.GETSTATIC, type.name, RUN, OBJECT),
                Code.hook("run", "()" + OBJECT),
                new JumpInsnNode(Opcodes.IF_ACMPEQ, done),
                call(type.name, initialiser.name)));
        ready.instructions.add(Code.landing(done));
        ready.instructions.add(new InsnNode(Opcodes.RETURN));
        InsnList code = initialiser.instructions;
        code.add(
                Code.of(Code.hook("run", "()" + OBJECT), new FieldInsnNode(Opcodes.PUTSTATIC, type.name, RUN, OBJECT)));
        for (FieldNode field : type.fields) {
            if (isVariable(field)) {
                field.access &= ~Opcodes.ACC_FINAL;
                code.add(Code.of(
                        zero(field.desc), new FieldInsnNode(Opcodes.PUTSTATIC, type.name, field.name, field.desc)));
            }
        }
        for (MethodNode method : type.methods) {
            if (method.name.equals("<clinit>")) {
                method.name = INITIALISER;
                addInitialiserCall(initialiser, type.name);
            } else if (isEntrance(method)) {
                method.instructions.insert(call(type.name, READY));
            }
        }
        code.add(new InsnNode(Opcodes.RETURN));
        type.fields.add(new FieldNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC, RUN, OBJECT, null, null));
        type.methods.addAll(List.of(ready, initialiser));
    }

    /** As the JVM does, it wraps an exception in an error, which a {@code catch (Exception e)} lets through. */
    private static void addInitialiserCall(MethodNode caller, String owner) {
        var start = new LabelNode();
        var end = new LabelNode();
        var handler = new LabelNode();
        var done = new LabelNode();
        caller.tryCatchBlocks.add(new TryCatchBlockNode(start, end, handler, EXCEPTION));
        caller.instructions.add(Code.of(
                start,
                call(owner, INITIALISER),
                end,
                new JumpInsnNode(Opcodes.GOTO, done),
                handler,
                new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {EXCEPTION}),
                Code.hook("inInitialiser", "(Ljava/lang/Exception;)Ljava/lang/Error;"),
                new InsnNode(Opcodes.ATHROW)));
        caller.instructions.add(Code.landing(done));
    }

    private static boolean isEntrance(MethodNode method) {
        return method.instructions.size() > 0
                && !Code.has(method.access, Opcodes.ACC_SYNTHETIC)
                && (Code.has(method.access, Opcodes.ACC_STATIC) || method.name.equals("<init>"));
    }

    private static MethodInsnNode call(String owner, String name) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, "()V");
    }

    private static InsnNode zero(String descriptor) {
        return new InsnNode(
                switch (descriptor.charAt(0)) {
                    case 'L', '[' -> Opcodes.ACONST_NULL;
                    case 'J' -> Opcodes.LCONST_0;
                    case 'F' -> Opcodes.FCONST_0;
                    case 'D' -> Opcodes.DCONST_0;
                    default -> Opcodes.ICONST_0;
                });
    }
}
