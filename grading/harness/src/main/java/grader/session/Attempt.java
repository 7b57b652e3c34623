package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import grader.api.Rejection;
import grader.api.Trial;
import grader.lab.ClassLinks;
import grader.machine.Calls;
import grader.machine.Machine;
import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.rubric.MethodRef;
import grader.text.Language;
import grader.text.Messages;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One invocation of a test, or of a {@code @Mistake}: its hold on the machine, and the first reason why it failed. */
abstract sealed class Attempt implements Trial permits ViewAttempt, DirectAttempt {
    final LoadedProgram program;
    final CheckSpec check;
    final StandIns standIns;
    final long luck;
    final StandIns.Effects effects = new StandIns.Effects();
    final BitSet reached = new BitSet();

    /** Those of a parameterized test, kept for a {@link CaseRecord}. */
    List<@Nullable Object> arguments = List.of();

    @Nullable
    Supplier<String> picture;

    @Nullable
    Error firstStop;

    private final MachineTerminal terminal = new MachineTerminal(this::machine);

    Attempt(LoadedProgram program, CheckSpec check, StandIns standIns, long luck) {
        this.program = program;
        this.check = check;
        this.standIns = standIns;
        this.luck = luck;
    }

    abstract Machine machine();

    abstract Image image();

    /** Has the stand-ins and the mistakes. */
    abstract ClassLoader loader();

    /** What ended it, as plain data, given what its test threw; nothing if it passed. */
    abstract @Nullable Error endOf(@Nullable Throwable thrown);

    /** Draws what the program was given, for a report. */
    abstract @Nullable String input(Error end);

    /** See {@link Findings.Verdict#effort}. Views set their own budgets. */
    long effort() {
        return 0;
    }

    /** Lets go of the program, once what it reached is counted. */
    void release() {
        machine().calls().addReachedTo(reached);
    }

    /** The value that a test gets for a parameter of this type, if it is ours to give. */
    Optional<Object> provide(Class<?> type) {
        return type == Trial.class
                ? Optional.of(this)
                : type == Random.class ? Optional.of(new Random(~luck)) : Optional.empty();
    }

    /** @param caseId JUnit's for this invocation */
    final Ending finish(@Nullable Throwable thrown, @Nullable String caseId) {
        Error end = endOf(thrown);
        if (end instanceof VirtualMachineError fatal) {
            throw fatal;
        }
        Failure failure = end == null ? null : new Explanation(program, check).of(end, () -> input(end), machine());
        release();
        List<Declaration> declarations = program.session().lab().declarations();
        Set<Declaration> passedThrough =
                reached.stream().mapToObj(declarations::get).collect(toSet());
        boolean skipped = end instanceof Thrown data && data.kind() == Thrown.Kind.ABORTED;
        return new Ending(
                new Findings.Verdict(failure, List.of(), failure == null ? null : caseId, skipped, effort()),
                end,
                new Ending.Traces(passedThrough, terminal.wasUsed(), machine().keyboard(), effects));
    }

    /** Whether a {@code @Mistake} answers true, without failing. */
    final boolean shows(MethodRef mistake) {
        Object answer = null;
        Throwable thrown = null;
        try {
            Method method = mistake.in(loader()).orElseThrow();
            answer = Reflection.invoke(
                    method,
                    null,
                    Arrays.stream(method.getParameterTypes())
                            .map(type -> provide(type).orElseThrow())
                            .toArray());
        } catch (Throwable failed) {
            thrown = failed;
        }
        return finish(thrown, null).passed() && Boolean.TRUE.equals(answer);
    }

    @Override
    public final String text(String key, Object... arguments) {
        Language language = program.session().settings().language();
        return program.session()
                .lab()
                .words()
                .get(check.test().className(), language, key, arguments)
                .orElseGet(() -> Messages.fill(key, arguments));
    }

    @Override
    public final void given(Supplier<String> newPicture) {
        picture = newPicture;
    }

    @Override
    public final Rejection wrong(String key, Object... arguments) {
        var rejection = new Rejection(text(key, arguments));
        note(haltsOnRejection() ? machine().meter().halt(rejection) : rejection);
        return rejection;
    }

    /** Whether student code is under way, and might catch a rejection. */
    abstract boolean haltsOnRejection();

    @Override
    public final Error outOfInput() {
        return machine().meter().halt(Outcome.OUT_OF_INPUT, "");
    }

    @Override
    public final Terminal terminal() {
        return terminal;
    }

    @Override
    public final void withOtherLuck(long otherLuck, Runnable code) {
        machine().chance().withOtherLuck(Luck.mix(~luck, otherLuck), code);
    }

    @Override
    public final int draw(int bound) {
        return Math.floorMod(machine().chance().nextLong(), bound);
    }

    @Override
    public final Seeding seeding() {
        return machine().chance().seeding();
    }

    @Override
    public final boolean standsIn(String method) {
        return standIns.methods().stream()
                .anyMatch(declaration -> declaration.name().equals(method));
    }

    @Override
    public final List<String> enumConstants(String name) {
        String owner = program.session().exerciseOf(check).classes().getFirst();
        List<String> constants = image().enumConstants(owner + '$' + name)
                .orElseThrow(() -> wrong("enum.missing", name, ClassLinks.simpleName(owner)));
        if (constants.isEmpty()) {
            throw note(new Stop(Outcome.NOT_WRITTEN, name, List.of()));
        }
        return constants;
    }

    /** What a call of that method does in its place: the stand-in, which takes this trial first if it wants one. */
    final Optional<Calls.Diversion> standInOf(Declaration declaration) {
        return requireNonNull(declaration.standIn()).in(loader()).map(method -> arguments -> {
            if (method.getParameterCount() == arguments.length) {
                return Reflection.invoke(method, null, arguments);
            }
            var withTrial = new Object[arguments.length + 1];
            withTrial[0] = this;
            System.arraycopy(arguments, 0, withTrial, 1, arguments.length);
            return Reflection.invoke(method, null, withTrial);
        });
    }

    final int indexOf(Declaration declaration) {
        return program.session().lab().declarations().indexOf(declaration);
    }

    /** The first reason is the verdict, whoever catches it afterwards. */
    final Error note(Error stop) {
        if (firstStop == null) {
            firstStop = stop;
        }
        return stop;
    }
}
