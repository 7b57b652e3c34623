package grader.session;

import static java.util.Objects.requireNonNull;

import grader.rubric.CheckSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The stand-in for an enum that has the right constants in the wrong order. */
final class EnumOrder {
    private EnumOrder() {}

    /** The program with the faulty enums that a check comes after in the reference's order, if that changes any. */
    static Optional<LoadedProgram> putRight(LoadedProgram program, CheckSpec check, Predicate<String> isFaulty) {
        var changed = new HashMap<String, byte[]>();
        for (String question : check.after()) {
            String name = nameOf(program, check, question);
            List<String> written = constants(program.program().classes().get(name));
            List<String> asked =
                    constants(program.session().lab().blueprint().declarations().get(name));
            if (isFaulty.test(check.exercise() + '/' + question)
                    && !written.equals(asked)
                    && Set.copyOf(written).equals(Set.copyOf(asked))) {
                changed.put(
                        name,
                        reordered(requireNonNull(program.program().classes().get(name)), written, asked));
            }
        }
        return changed.isEmpty() ? Optional.empty() : Optional.of(program.variant("~enums", changed));
    }

    /** Whether an enum gives one of its constants another number than the reference does, or lacks one. */
    static boolean misnumbers(LoadedProgram program, CheckSpec check, String question) {
        String name = nameOf(program, check, question);
        List<String> written = constants(program.program().classes().get(name));
        List<String> asked =
                constants(program.session().lab().blueprint().declarations().get(name));
        return written.size() != asked.size()
                || written.stream()
                        .anyMatch(constant ->
                                asked.contains(constant) && asked.indexOf(constant) != written.indexOf(constant));
    }

    static String nameOf(LoadedProgram program, CheckSpec check, String question) {
        return program.session().exerciseOf(check).classes().getFirst() + '$' + question;
    }

    private static List<String> constants(byte @Nullable [] classFile) {
        return classFile == null
                ? List.of()
                : parse(classFile).fields.stream()
                        .filter(field -> (field.access & Opcodes.ACC_ENUM) != 0)
                        .map(field -> field.name)
                        .toList();
    }

    /** Each constant takes the name and the field of the one that belongs in its place. */
    private static byte[] reordered(byte[] classFile, List<String> written, List<String> asked) {
        ClassNode type = parse(classFile);
        UnaryOperator<String> right = name -> written.contains(name) ? asked.get(written.indexOf(name)) : name;
        for (MethodNode method : type.methods) {
            if (method.name.equals("<clinit>") || method.name.equals("$values")) {
                for (AbstractInsnNode instruction : method.instructions) {
                    if (instruction instanceof FieldInsnNode field && field.owner.equals(type.name)) {
                        field.name = right.apply(field.name);
                    } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String name) {
                        constant.cst = right.apply(name);
                    }
                }
            }
        }
        type.fields.forEach(field -> field.name = right.apply(field.name));
        var writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static ClassNode parse(byte[] classFile) {
        var type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        return type;
    }
}
