package grader.session;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import grader.lab.JUnitPlatform;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.objectweb.asm.Type;

/**
 * One run of JUnit's Launcher on some checks of one program. JUnit tells it when each test starts and ends, on the
 * machine's own thread, so it holds the guard over the whole of each invocation.
 */
final class Launch implements TestExecutionListener {
    private static final ScopedValue<Launch> CURRENT = ScopedValue.newInstance();

    /** A factory of tests may draw on an endless iterator of the student's, and each test gets a new budget. */
    private static final int MAX_INVOCATIONS = 100_000;

    private final LoadedProgram program;
    private final Session session;
    private final Function<CheckSpec, StandIns> standIns;
    private final boolean untilFailure;
    private final Map<String, CheckSpec> byTest = new LinkedHashMap<>();
    private final Map<String, Ending> endings = new LinkedHashMap<>();

    /** JUnit's id of the last invocation of each check: a parameterized class runs it again and again. */
    private final Map<String, String> lastRun = new HashMap<>();

    /** JUnit's containers that are under way, the innermost last. */
    private final Deque<TestIdentifier> open = new ArrayDeque<>();

    private @Nullable DirectRun direct;
    private @Nullable Attempt attempt;
    private @Nullable CheckSpec current;
    private int invocations;
    private @Nullable Throwable fault;

    /** @param untilFailure whether the first check that fails ends the launch */
    Launch(
            LoadedProgram program,
            List<CheckSpec> checks,
            Function<CheckSpec, StandIns> standIns,
            boolean untilFailure) {
        this.program = program;
        this.standIns = standIns;
        this.untilFailure = untilFailure;
        session = program.session();
        // Hidden tests come last, so that nothing of them stays in the program for a visible one to show.
        for (CheckSpec check :
                checks.stream().sorted(comparing(CheckSpec::hidden)).toList()) {
            new Obstacles(program)
                    .to(check, keyOf(check))
                    .ifPresentOrElse(
                            why -> endings.put(check.key(), Ending.settled(why)),
                            () -> byTest.put(check.test().uniqueId(), check));
        }
    }

    static Optional<Launch> current() {
        return CURRENT.isBound() ? Optional.of(CURRENT.get()) : Optional.empty();
    }

    /** Whether the tests under way call the student directly, and so run on the machine themselves. */
    static boolean isDirect() {
        return CURRENT.isBound() && CURRENT.get().direct != null;
    }

    /** By the key of each check. */
    Map<String, Ending> run() {
        if (byTest.isEmpty() || isOver()) {
            return endings;
        }
        Map<Boolean, List<CheckSpec>> byHidden =
                byTest.values().stream().collect(groupingBy(CheckSpec::hidden, TreeMap::new, Collectors.toList()));
        if (byHidden.size() > 1 && session.lab().hasHiddenResources()) {
            byHidden.values()
                    .forEach(group -> endings.putAll(new Launch(program, group, standIns, untilFailure).run()));
            return endings;
        }
        boolean throughViews =
                session.exerciseOf(byTest.values().iterator().next()).view() != null;
        Thread thread = Thread.currentThread();
        ClassLoader context = thread.getContextClassLoader();
        Locale locale = Locale.getDefault();
        try (DirectRun run = throughViews ? null : new DirectRun(program)) {
            direct = run;
            if (run != null && byHidden.containsKey(true)) {
                run.machine().disk().fill(session.lab().resources(true));
            }
            ClassLoader loader = run == null ? session.lab().loader() : run.loader();
            thread.setContextClassLoader(loader);
            session.watch()
                    .launch(
                            run == null ? 0 : run.mostSteps(),
                            () -> ScopedValue.where(CURRENT, this).run(() -> execute(loader)));
        } finally {
            thread.setContextClassLoader(context);
            Locale.setDefault(locale);
        }
        if (!throughViews && !untilFailure && session.settings().onlyCase() == null) {
            // JUnit does not find the tests that a class inherits from one which could not be compiled again.
            program.tests().removed().values().stream()
                    .min(comparing(Failure::message))
                    .ifPresent(why ->
                            byTest.values().forEach(check -> endings.putIfAbsent(check.key(), Ending.settled(why))));
        }
        return endings;
    }

    private void execute(ClassLoader loader) {
        List<Class<?>> classes = byTest.values().stream()
                .map(check -> check.test().selected())
                .distinct()
                .<Class<?>>map(name ->
                        ReflectionSupport.tryToLoadClass(name, loader).getNonNullOrThrow(IllegalStateException::new))
                .toList();
        PostDiscoveryFilter chosen = test ->
                FilterResult.includedIf(!(test.isTest() || test.getSource().orElse(null) instanceof MethodSource)
                        || byTest.containsKey(JUnitPlatform.nameOf(test.getUniqueId())));
        session.lab()
                .launch(
                        JUnitPlatform.request(classes, session.lab().resources(false))
                                .filters(chosen)
                                .configurationParameters(GuardExtension.CONFIGURATION)
                                .build(),
                        this);
        if (fault != null) {
            throw new IllegalStateException("A launch failed", fault);
        }
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        guarded(() -> {
            CheckSpec own = byTest.get(JUnitPlatform.nameOf(test.getUniqueIdObject()));
            if (own != null) {
                current = own;
                invocations = 0;
            }
            if (test.isTest() && current != null) {
                session.watch().begin(keyOf(current));
                attempt = begin(current, test, own == null ? test.getDisplayName() : null);
            } else {
                open.addLast(test);
                between();
            }
        });
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        guarded(() -> {
            Throwable thrown = result.getThrowable().orElse(null);
            if (attempt != null && test.isTest()) {
                Ending ending = attempt.finish(thrown, test.getUniqueId());
                record(attempt.check, ending);
                program.remember(attempt, ending);
                attempt = null;
            } else if (open.remove(test) && thrown != null) {
                failAllIn(test, thrown);
            }
            if (current != null && byTest.containsKey(JUnitPlatform.nameOf(test.getUniqueIdObject()))) {
                // A factory may draw its cases from the student's code, and get none.
                if (!isOver() && session.settings().onlyCase() == null) {
                    endings.putIfAbsent(
                            current.key(), Ending.skipped(session.messages().get("noCase")));
                }
                current = null;
            }
            between();
        });
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        guarded(() -> {
            if (current == null && !isOver() && session.settings().onlyCase() == null) {
                checksIn(test)
                        .forEach(check ->
                                record(check, Ending.skipped(session.messages().get("skipped"))));
            }
            between();
        });
    }

    @Nullable
    Attempt attempt() {
        return attempt;
    }

    /** The check whose method is under way, or that of its factory of cases. */
    @Nullable
    CheckSpec check() {
        return current;
    }

    long seed() {
        return session.settings().seed();
    }

    /** Whether running that test could tell nothing new. Plain tests all run, as one may count on an earlier one. */
    boolean skips(String uniqueId, boolean isMethod) {
        String only = session.settings().onlyCase();
        if (only != null) {
            return isMethod && !only.startsWith(uniqueId);
        }
        Ending soFar = current == null ? null : endings.get(current.key());
        return isOver() || (direct == null && soFar != null && soFar.isFinal());
    }

    boolean isShell(Class<?> type) {
        String name = Type.getInternalName(type);
        return program.program().classes().containsKey(name)
                && !program.program().origins().containsKey(name);
    }

    boolean isSupplied(String member) {
        return program.program().supplied().contains(member);
    }

    private boolean isOver() {
        return untilFailure && endings.values().stream().anyMatch(Ending::isFinal);
    }

    private Attempt begin(CheckSpec check, TestIdentifier test, @Nullable String caseName) {
        String id = test.getUniqueId();
        long luck = Luck.mix(
                Luck.mix(seed(), check.key().hashCode()),
                id.substring(id.lastIndexOf('/') + 1).hashCode());
        invocations++;
        lastRun.put(check.key(), id);
        return direct == null
                ? new ViewAttempt(program, check, standIns.apply(check), luck)
                : new DirectAttempt(direct, check, standIns.apply(check), luck, caseName);
    }

    /** What JUnit runs outside a test, such as {@code @BeforeAll} or a factory, is a step of the innermost container. */
    private void between() {
        String container = current != null
                ? keyOf(current)
                : open.isEmpty()
                        ? ""
                        : Obstacles.keyOfContainer(
                                JUnitPlatform.nameOf(open.getLast().getUniqueIdObject()));
        session.watch().begin(container);
        if (direct != null) {
            direct.arm(Luck.mix(seed(), container.hashCode()), direct.mostSteps());
            if (current != null && invocations > MAX_INVOCATIONS) {
                direct.machine().meter().halt(Outcome.OUT_OF_STEPS, "");
            }
        }
    }

    /** A test that has passed keeps its verdict, as in JUnit, unless its own factory fails afterwards. */
    private void failAllIn(TestIdentifier container, Throwable thrown) {
        Error stop = direct == null ? null : direct.machine().meter().stop();
        for (CheckSpec check : current != null ? List.of(current) : checksIn(container)) {
            if (check == current || !lastRun.getOrDefault(check.key(), "").startsWith(container.getUniqueId())) {
                record(check, begin(check, container, null).finish(stop == null ? thrown : stop, null));
            }
        }
    }

    private List<CheckSpec> checksIn(TestIdentifier container) {
        String name = JUnitPlatform.nameOf(container.getUniqueIdObject());
        return byTest.values().stream()
                .filter(check -> (check.test().uniqueId() + '/').startsWith(name + '/'))
                .toList();
    }

    private void record(CheckSpec check, Ending ending) {
        endings.merge(check.key(), ending, Ending::then);
    }

    private String keyOf(CheckSpec check) {
        return check.key() + standIns.apply(check).key() + program.label();
    }

    /** JUnit swallows whatever a listener throws, but for the one error that also says that a step is exhausted. */
    private void guarded(Runnable event) {
        try {
            event.run();
        } catch (VirtualMachineError exhausted) {
            throw new OutOfMemoryError(exhausted.toString());
        } catch (RuntimeException | Error ours) {
            fault = fault == null ? ours : fault;
        }
    }
}
