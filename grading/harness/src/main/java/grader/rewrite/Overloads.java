package grader.rewrite;

import grader.machine.jdk.TimeShims;
import java.util.Optional;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** A member that would read the host's clock gives way to its overload that is told the time. */
final class Overloads {
    private static final String CLOCK = "Ljava/time/Clock;";

    private Overloads() {}

    static Optional<Ruling> of(Member member) {
        int end = member.descriptor().indexOf(')');
        if (end < 0) {
            return Optional.empty();
        }
        String parameters = member.descriptor().substring(0, end);
        String result = member.descriptor().substring(end);
        String start = member.owner() + "." + member.name() + parameters;
        if (start.equals("java/util/Date.<init>(")) {
            return supply("(J)V", () -> time("currentTimeMillis", "()J"));
        }
        boolean readsTheClock = member.name().equals("now") || member.name().equals("dateNow");
        if (member.owner().startsWith("java/time/") && readsTheClock && !parameters.contains(CLOCK)) {
            String clock = parameters.equals("(") ? "systemDefaultZone" : "system";
            return supply("(" + CLOCK + result, () -> time(clock, parameters + ")" + CLOCK));
        }
        return Optional.empty();
    }

    private static Optional<Ruling> supply(String descriptor, Supplier<InsnList> arguments) {
        return Optional.of(new Ruling.Supply(arguments, descriptor));
    }

    private static InsnList time(String shim, String descriptor) {
        return Code.of(
                new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(TimeShims.class), shim, descriptor));
    }
}
