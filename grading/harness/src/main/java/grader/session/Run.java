package grader.session;

import grader.machine.Machine;
import grader.machine.Place;
import grader.machine.Stop;
import grader.results.Outcome;
import grader.rubric.Declaration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The student's program from one start, as views call it. Nothing of the student's gets past it but data. */
final class Run {
    private static final long STEPS_PER_MILLION = 1_000_000;
    private static final long STEPS_PER_CELL = 5_000;

    private final LoadedProgram program;
    private final Machine machine;
    private final Entrances classes;
    private boolean initialised;

    /** A class whose initialiser was stopped can never be used again. */
    private boolean spoilt;

    Run(LoadedProgram program, long luck) {
        this.program = program;
        machine = program.forViews().newMachine(luck);
        classes = program.borrow();
    }

    Machine machine() {
        return machine;
    }

    /** A call from a test, under a whole budget. It throws a {@link Stop}, a {@link Thrown} or a watcher's {@link Rejection}. */
    @Nullable
    Object call(Call call) {
        ViewMethod method = call.method();
        long budget = method.millionsOfSteps() * STEPS_PER_MILLION + call.cells() * STEPS_PER_CELL;
        Object result = null;
        try {
            machine.beginCall(budget);
            if (!initialised) {
                initialised = true;
                classes.initialise(method.declaration());
                // What a class prints as it loads is no part of this call.
                machine.meter().throwIfStopped();
                machine.beginCall(budget);
            }
            result = Values.fromStudent(
                    classes.invoke(method.declaration(), method.index(), call.passed()), method.resultType());
            if (method.mayExit()) {
                // A program ends when its threads have.
                machine.tasks().pause();
            }
        } catch (Throwable thrown) {
            if (machine.meter().stop() == null) {
                machine.meter().halt(Thrown.asData(thrown, program.forViews()));
            }
        }
        machine.endCall();
        Error stop = machine.meter().stop();
        if (stop != null) {
            List<Place> stack = Thrown.stackOf(stop);
            spoilt |= stack.isEmpty()
                    || Thrown.isInInitialiser(stack)
                    || machine.meter().mayHaveBrokenAClass();
            if (!(stop instanceof Stop exit && exit.outcome() == Outcome.EXITED && method.mayExit())) {
                throw stop;
            }
        }
        return result;
    }

    /** Runs the student's own code of a diverted method, from inside a call. */
    @Nullable
    Object proceed(Declaration declaration, int index, Object[] arguments) {
        machine.calls().letThrough(index);
        try {
            return classes.invoke(declaration, index, arguments);
        } catch (Throwable thrown) {
            throw Reflection.unchecked(thrown);
        }
    }

    void end() {
        if (!spoilt) {
            program.giveBack(classes);
        }
    }
}
