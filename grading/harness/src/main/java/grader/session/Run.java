package grader.session;

import grader.api.Rejection;
import grader.machine.Machine;
import grader.machine.Meter;
import grader.machine.Screen;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rubric.Declaration;
import grader.text.Visible;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The student's program from one start: its machine and classes. Nothing of the student's gets past it but data. */
final class Run {
    private static final long STEPS_PER_MILLION = 1_000_000;
    private static final long STEPS_PER_CELL = 5_000;
    private static final int MAX_MESSAGE = 300;

    /** Where the JVM's own messages would name the machine, or a class loader's address. */
    private static final Pattern INTERNALS =
            Pattern.compile("grader\\.machine\\.jdk\\.| \\(.* (is|are) in .*loader.*\\)");

    private final LoadedProgram program;
    private final Machine machine;
    private final Classes classes;
    private boolean initialised;
    /** A class whose initialiser was stopped can never be used again. */
    private boolean spoilt;

    Run(LoadedProgram program, long luck) {
        this.program = program;
        machine = program.image().newMachine(luck);
        classes = program.borrow();
    }

    Machine machine() {
        return machine;
    }

    /** A call from a check, under a whole budget. It throws a {@link Stop}, or a watcher's {@link Rejection}. */
    @Nullable
    Object call(Call call) {
        Declaration declaration = call.declaration();
        long budget = declaration.millionsOfSteps() * STEPS_PER_MILLION + call.cells() * STEPS_PER_CELL;
        Object result = null;
        try {
            machine.beginCall(budget);
            if (!initialised) {
                initialised = true;
                classes.initialise(declaration);
                // What a class prints as it loads is no part of this call.
                machine.meter().throwIfStopped();
                machine.beginCall(budget);
            }
            result = Values.fromStudent(classes.invoke(declaration, call.passed()), declaration.resultType());
        } catch (Throwable thrown) {
            stopFor(thrown);
        }
        machine.endCall();
        Error stop = machine.meter().stop();
        if (stop != null) {
            spoilt |= !(stop instanceof Stop named) || named.stack().isEmpty() || named.isInInitialiser();
            spoilt |= machine.meter().mayHaveBrokenAClass();
            if (!(stop instanceof Stop exit && exit.outcome() == Outcome.EXITED && declaration.mayExit())) {
                throw stop;
            }
        }
        return result;
    }

    /** Runs the student's own code of a diverted method, from inside a call. */
    @Nullable
    Object proceed(Declaration declaration, Object[] arguments) {
        machine.calls().letThrough(declaration.index());
        try {
            return classes.invoke(declaration, arguments);
        } catch (Throwable thrown) {
            throw Reflection.unchecked(thrown);
        }
    }

    void end() {
        if (!spoilt) {
            program.giveBack(classes);
        }
    }

    private void stopFor(Throwable thrown) {
        Meter meter = machine.meter();
        if (meter.stop() != null) {
            return;
        }
        if (thrown instanceof VirtualMachineError || thrown instanceof Stop) {
            meter.halt((Error) thrown);
        } else if (isBadRewrite(thrown)) {
            meter.halt(new InternalFault(thrown));
        } else {
            meter.halt(describe(thrown));
        }
    }

    private boolean isBadRewrite(Throwable thrown) {
        return (thrown instanceof VerifyError
                        || thrown instanceof ClassFormatError
                        || thrown instanceof IncompatibleClassChangeError
                        || thrown instanceof BootstrapMethodError)
                && thrown.getClass().getClassLoader() == null
                && !program.image().constructs(thrown.getClass());
    }

    /** The methods of an exception may be the student's, so they run on the meter too. */
    private static Error describe(Throwable thrown) {
        String name = thrown.getClass().getSimpleName();
        try {
            Throwable cause = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : null;
            Throwable shown = cause == null ? thrown : cause;
            name = shown.getClass().getSimpleName();
            String message = shown.getMessage();
            String detail = message == null ? name : name + ": " + Visible.cut(message, MAX_MESSAGE);
            String plain = INTERNALS.matcher(Screen.withoutAddresses(detail)).replaceAll("");
            return Stop.uncaught(plain.replace("SystemShims", "System"), shown.getStackTrace());
        } catch (VirtualMachineError exhausted) {
            return exhausted;
        } catch (Throwable again) {
            return new Stop(Outcome.EXCEPTION, name, List.of());
        }
    }

    /** Ours, and so never a verdict. */
    private static final class InternalFault extends Error {
        InternalFault(Throwable cause) {
            super("The rewritten program does not link: " + cause, cause);
        }
    }
}
