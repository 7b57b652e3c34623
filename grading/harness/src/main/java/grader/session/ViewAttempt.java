package grader.session;

import grader.api.Exercise;
import grader.machine.Calls;
import grader.machine.Machine;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rewrite.Target;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An invocation that calls the student through a view. The program starts afresh, and each call has its own budget. */
final class ViewAttempt extends Attempt {
    private static final long MILLIS_BETWEEN_RUNS = 3_000;

    private final View view;
    private final Deque<Call> history = new ArrayDeque<>();
    private Run run;
    private @Nullable Object lastResult;

    ViewAttempt(LoadedProgram program, CheckSpec check, StandIns standIns, long luck) {
        super(program, check, standIns, luck);
        view = program.session().lab().view(program.session().exerciseOf(check));
        run = start(0);
    }

    @Override
    Machine machine() {
        return run.machine();
    }

    @Override
    Image image() {
        return program.forViews();
    }

    @Override
    ClassLoader loader() {
        return program.session().lab().loader();
    }

    @Override
    boolean haltsOnRejection() {
        return machine().isInCall();
    }

    @Override
    Optional<Object> provide(Class<?> type) {
        return type == view.type() ? Optional.of(view.implement(this::call)) : super.provide(type);
    }

    @Override
    @Nullable
    Error endOf(@Nullable Throwable thrown) {
        if (firstStop != null || thrown == null) {
            return firstStop;
        }
        // A test need not provide for a method that returns null.
        if (thrown instanceof NullPointerException
                && !history.isEmpty()
                && lastResult == null
                && !history.getLast().method().resultType().isPrimitive()) {
            return wrong("result.null");
        }
        Error end = Thrown.asData(thrown, image());
        return end instanceof Thrown own && own.kind() == Thrown.Kind.EXCEPTION ? new TestFault(own) : end;
    }

    @Override
    @Nullable
    String input(Error end) {
        var lines = new ArrayList<String>();
        history.forEach(call -> lines.add(call.draw(picture == null)));
        if (picture != null) {
            lines.add(picture.get().stripTrailing());
        }
        return lines.isEmpty() ? null : String.join("\n", lines);
    }

    @Override
    void release() {
        super.release();
        run.end();
    }

    @Override
    public void restart(int number) {
        release();
        history.clear();
        run = start(number);
    }

    @Override
    public void watch(Class<?> watchedView, String method, Watcher watcher) {
        String owner = watchedView.getAnnotation(Exercise.class).className().replace('.', '/');
        Declaration watched = program.session().lab().declarations().stream()
                .filter(declaration -> declaration.target().owner().equals(owner)
                        && declaration.name().equals(method))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(watchedView + " has no method " + method));
        int index = indexOf(watched);
        Failure unusable = program.session().build().unusable().get(owner + '#' + method);
        if (unusable != null && unusable.outcome() == Outcome.WRONG_DECLARATION) {
            reached.set(index);
        }
        Run watchedRun = run;
        Calls.Diversion inner = standIns.methods().contains(watched)
                ? replacement(watched, watchedRun)
                : arguments -> watchedRun.proceed(watched, index, arguments);
        machine().calls().divert(index, arguments -> {
            if (effects.running != null) {
                effects.calledAWatcher = effects.running;
            }
            return watcher.called(arguments, () -> inner.call(arguments));
        });
    }

    @Override
    public Optional<String> thrownBy(Runnable call) {
        try {
            call.run();
            return Optional.empty();
        } catch (Thrown thrown) {
            if (firstStop != thrown) {
                throw thrown;
            }
            firstStop = null;
            return Optional.of(thrown.simpleName());
        }
    }

    private @Nullable Object call(ViewMethod method, @Nullable Object[] arguments) {
        var call = new Call(method, arguments, history.peekLast());
        // An object is the sum of the calls that made it, so a report shows the last few.
        while (history.size() > (method.kind() == Target.Kind.STATIC ? 0 : Pictures.MAX_CALLS)) {
            history.removeFirst();
        }
        history.addLast(call);
        reached.set(method.index());
        Object result;
        try {
            result = run.call(call);
        } catch (Error stop) {
            throw note(stop);
        }
        call.verify(result, lastResult, this);
        lastResult = result;
        return result;
    }

    /** Runs follow each other within a minute, as when a student tries their program, so a seed from the hour repeats. */
    private Run start(int number) {
        var started = new Run(program, Luck.mix(luck, number));
        started.machine().disk().fill(program.session().lab().resources(check.hidden()));
        started.machine().clock().startEarlyInAMinute(luck, number * MILLIS_BETWEEN_RUNS);
        for (Declaration method : standIns.methods()) {
            started.machine().calls().divert(indexOf(method), replacement(method, started));
        }
        return started;
    }

    private Calls.Diversion replacement(Declaration method, Run on) {
        Calls.Diversion standIn = standInOf(method).orElseThrow();
        if (!standIns.alsoOwn().contains(method)) {
            return standIn;
        }
        int index = indexOf(method);
        return arguments -> {
            Runnable undo = Values.snapshot(arguments);
            Declaration outer = effects.running;
            effects.running = method;
            try {
                on.proceed(method, index, arguments);
            } catch (Exception _) {
                // Its own question pays for that.
            }
            on.machine().meter().throwIfStopped();
            effects.running = outer;
            undo.run();
            return standIn.call(arguments);
        };
    }
}
