package grader.rewrite;

import grader.machine.jdk.TimeShims;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A member that would read the host's clock or charset gives way to its overload that is told them. */
final class Overloads {
    private static final String CLOCK = "Ljava/time/Clock;";
    private static final String CHARSET = "Ljava/nio/charset/Charset;";
    private static final Set<String> IN_DEFAULT_CHARSET = Set.of(
            "java/lang/String.<init>([B)",
            "java/lang/String.<init>([BII)",
            "java/lang/String.getBytes()",
            "java/util/Scanner.<init>(Ljava/io/InputStream;)",
            "java/io/InputStreamReader.<init>(Ljava/io/InputStream;)",
            "java/io/OutputStreamWriter.<init>(Ljava/io/OutputStream;)",
            "java/io/ByteArrayOutputStream.toString()",
            "java/io/PrintStream.<init>(Ljava/io/OutputStream;Z)",
            "java/io/PrintWriter.<init>(Ljava/io/OutputStream;Z)");

    private Overloads() {}

    static Optional<Ruling> of(Member member) {
        int end = member.descriptor().indexOf(')');
        if (end < 0) {
            return Optional.empty();
        }
        String parameters = member.descriptor().substring(0, end);
        String result = member.descriptor().substring(end);
        String start = member.owner() + "." + member.name() + parameters;
        if (IN_DEFAULT_CHARSET.contains(start + ")")) {
            return supply(parameters + CHARSET + result, () -> Code.of(utf8()));
        }
        if (IN_DEFAULT_CHARSET.contains(start + "Z)")) {
            return supply(parameters + "Z" + CHARSET + result, () -> Code.of(new InsnNode(Opcodes.ICONST_0), utf8()));
        }
        if (start.equals("java/util/Date.<init>(")) {
            return supply("(J)V", () -> time("currentTimeMillis", "()J"));
        }
        if (member.owner().startsWith("java/time/") && member.name().equals("now") && !parameters.contains(CLOCK)) {
            String clock = parameters.equals("(") ? "systemDefaultZone" : "system";
            return supply("(" + CLOCK + result, () -> time(clock, parameters + ")" + CLOCK));
        }
        return Optional.empty();
    }

    private static Optional<Ruling> supply(String descriptor, Supplier<InsnList> arguments) {
        return Optional.of(new Ruling.Supply(arguments, descriptor));
    }

    private static AbstractInsnNode utf8() {
        return new FieldInsnNode(Opcodes.GETSTATIC, "java/nio/charset/StandardCharsets", "UTF_8", CHARSET);
    }

    private static InsnList time(String shim, String descriptor) {
        return Code.of(
                new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(TimeShims.class), shim, descriptor));
    }
}
