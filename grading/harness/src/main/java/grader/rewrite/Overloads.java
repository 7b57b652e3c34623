package grader.rewrite;

import grader.machine.jdk.TimeShims;
import grader.machine.jdk.WaitShims;
import java.util.Optional;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** A member that would use the host's clock or threads gives way to its overload that is told which to use. */
final class Overloads {
    private static final String CLOCK = "Ljava/time/Clock;";

    private static final String EXECUTOR = "Ljava/util/concurrent/Executor;";

    private Overloads() {}

    static Optional<Ruling> of(MemberRef member) {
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
        if (member.owner().startsWith("java/util/concurrent/Complet")
                && member.name().endsWith("Async")
                && !parameters.endsWith(EXECUTOR)) {
            return supply(
                    parameters + EXECUTOR + result, () -> Code.of(Code.call(Code.shim(WaitShims.class, "atOnce"))));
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
