package grader.session;

import grader.api.Rejection;
import grader.api.Trial;
import grader.machine.Keyboard;
import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.text.Language;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One try at one invocation of a check, with some of the student's methods stood in for. */
final class Attempt implements Trial {
    private final Setup setup;
    private final Wording wording;
    private final BitSet reached = new BitSet();
    private final Deque<Call> history = new ArrayDeque<>();
    private Run run;
    private @Nullable Supplier<String> picture;
    private @Nullable Object lastResult;
    private @Nullable Error firstStop;

    /** @param standIns the methods that replace the student's */
    record Setup(
            ExerciseSpec exercise,
            LoadedProgram program,
            Map<String, Failure> unusable,
            Map<Declaration, Method> standIns,
            Language language,
            long luck) {}

    /**
     * @param stop why the check failed, if it did
     * @param reached the indexes of the declarations that it went through
     */
    record Ending(
            @Nullable Object result,
            @Nullable Error stop,
            @Nullable String input,
            BitSet reached,
            Keyboard keyboard) {}

    Attempt(Setup setup) {
        this.setup = setup;
        wording = new Wording(setup.exercise(), setup.language());
        run = start(0);
    }

    /** Calls a check or a mistake, giving it the view, this trial and a generator where it takes them. */
    Ending perform(Method method, @Nullable Object target, List<@Nullable Object> arguments) {
        Class<?>[] types = method.getParameterTypes();
        var values = new @Nullable Object[types.length];
        for (int i = 0; i < types.length; i++) {
            if (types[i] == setup.exercise().view()) {
                values[i] = View.of(setup.exercise(), this::call);
            } else if (types[i] == Trial.class) {
                values[i] = this;
            } else if (types[i] == Random.class) {
                values[i] = new Random(~setup.luck());
            } else {
                values[i] = CaseCopier.copy(arguments.get(i));
            }
        }
        Object result = null;
        try {
            result = Reflection.invoke(method, target, values);
        } catch (Stop | Rejection | AssertionError stop) {
            note(stop);
        } catch (NullPointerException e) {
            // A check need not provide for a method that returns null.
            if (history.isEmpty()
                    || lastResult != null
                    || history.getLast().declaration().resultType().isPrimitive()) {
                throw e;
            }
            note(wrong("result.null"));
        }
        if (firstStop != null
                && !(firstStop instanceof Stop
                        || firstStop instanceof Rejection
                        || firstStop instanceof AssertionError)) {
            throw firstStop;
        }
        String input = firstStop == null ? null : input();
        finishRun();
        return new Ending(result, firstStop, input, reached, run.machine().keyboard());
    }

    private @Nullable Object call(Declaration declaration, @Nullable Object[] arguments) {
        var call = new Call(declaration, arguments);
        // An object is the sum of the calls that made it, so a report shows the last few.
        while (history.size() > (declaration.kind() == Declaration.Kind.STATIC ? 0 : Pictures.MAX_CALLS)) {
            history.removeFirst();
        }
        history.addLast(call);
        reached.set(declaration.index());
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

    @Override
    public String text(String key, Object... arguments) {
        return wording.get(key, arguments);
    }

    @Override
    public void given(Supplier<String> newPicture) {
        picture = newPicture;
    }

    @Override
    public Rejection wrong(String key, Object... arguments) {
        var rejection = new Rejection(text(key, arguments));
        note(run.machine().isInCall() ? run.machine().meter().halt(rejection) : rejection);
        return rejection;
    }

    @Override
    public Error outOfInput() {
        return run.machine().meter().halt(Outcome.OUT_OF_INPUT, "");
    }

    @Override
    public Terminal terminal() {
        return new MachineTerminal(() -> run.machine());
    }

    @Override
    public void restart(int number) {
        finishRun();
        history.clear();
        run = start(number);
    }

    @Override
    public void withOtherLuck(long luck, Runnable code) {
        run.machine().chance().withOtherLuck(Luck.mix(~setup.luck(), luck), code);
    }

    @Override
    public int draw(int bound) {
        return Math.floorMod(run.machine().chance().nextLong(), bound);
    }

    @Override
    public Seeding seeding() {
        return run.machine().chance().seeding();
    }

    @Override
    public void watch(Class<?> view, String method, Watcher watcher) {
        Declaration watched = setup.program().declarations().stream()
                .filter(declaration -> declaration.viewMethod().getDeclaringClass() == view
                        && declaration.name().equals(method))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(view + " has no method " + method));
        Failure unusable = setup.unusable().get(watched.questionKey());
        if (unusable != null && unusable.outcome() == Outcome.WRONG_DECLARATION) {
            reached.set(watched.index());
        }
        Run watchedRun = run;
        Method standIn = setup.standIns().get(watched);
        run.machine()
                .calls()
                .divert(
                        watched.index(),
                        arguments -> watcher.called(
                                arguments,
                                () -> standIn == null
                                        ? watchedRun.proceed(watched, arguments)
                                        : standIn(standIn, arguments)));
    }

    @Override
    public boolean standsIn(String method) {
        return setup.standIns().keySet().stream()
                .anyMatch(declaration -> declaration.name().equals(method));
    }

    @Override
    public List<String> enumConstants(String name) {
        List<String> constants = setup.program()
                .image()
                .enumConstants(setup.exercise().className() + "$" + name)
                .orElseThrow(() -> wrong("enum.missing", name, setup.exercise().simpleName()));
        if (constants.isEmpty()) {
            throw new Stop(Outcome.NOT_WRITTEN, name, List.of());
        }
        return constants;
    }

    @Override
    public Optional<String> thrownBy(Runnable call) {
        try {
            call.run();
            return Optional.empty();
        } catch (Stop stop) {
            if (stop.outcome() != Outcome.EXCEPTION || firstStop != stop) {
                throw stop;
            }
            firstStop = null;
            return Optional.of(stop.detail().split(":", 2)[0]);
        }
    }

    private Run start(int number) {
        var started = new Run(setup.program(), Luck.mix(setup.luck(), number));
        setup.standIns()
                .forEach((declaration, method) ->
                        started.machine().calls().divert(declaration.index(), arguments -> standIn(method, arguments)));
        return started;
    }

    private void finishRun() {
        run.machine().calls().addReachedTo(reached);
        run.end();
    }

    private @Nullable Object standIn(Method method, Object[] arguments) {
        if (method.getParameterCount() == arguments.length) {
            return Reflection.invoke(method, null, arguments);
        }
        var withTrial = new Object[arguments.length + 1];
        withTrial[0] = this;
        System.arraycopy(arguments, 0, withTrial, 1, arguments.length);
        return Reflection.invoke(method, null, withTrial);
    }

    /** The first reason is the verdict, whoever catches it afterwards. */
    private Error note(Error stop) {
        if (firstStop == null) {
            firstStop = stop;
        }
        return stop;
    }

    private @Nullable String input() {
        var lines = new ArrayList<String>();
        history.forEach(call -> lines.add(call.draw(picture == null)));
        if (picture != null) {
            lines.add(picture.get().stripTrailing());
        }
        return lines.isEmpty() ? null : String.join("\n", lines);
    }
}
