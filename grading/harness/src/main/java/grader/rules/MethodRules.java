package grader.rules;

import grader.calls.Body;
import grader.calls.CallSite;
import grader.machine.Meter;
import grader.results.Location;
import grader.session.Reflection;
import grader.source.Member;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/**
 * Rules on a method, and on all of the student's code that it can lead to: helpers, lambdas, method references and
 * overriding methods. None holds for a method that is unwritten or does not compile.
 */
public final class MethodRules {
    private final Inspection inspection;
    private final String name;
    private final List<Body> roots;
    private final WrittenCode written;

    MethodRules(Inspection inspection, String name, List<Body> roots, WrittenCode written) {
        this.inspection = inspection;
        this.name = name;
        this.roots = roots;
        this.written = written;
    }

    /** @param callees each as {@code "Arrays.sort"}, {@code "Collections.*"} or {@code "new TreeSet"} */
    public MethodRules neverCalls(String... callees) {
        Optional<CallSite> call = firstCallOf(List.of(callees));
        if (call.isPresent()) {
            throw inspection.breach(
                    inspection.at(call.get().in(), Body.lineOf(call.get().instruction())),
                    "calls",
                    name,
                    call.get().shown());
        }
        return this;
    }

    public MethodRules neverCalls(Family family) {
        return neverCalls(family.members().toArray(String[]::new));
    }

    /** @param callee as for {@link #neverCalls(String...)} */
    public MethodRules calls(String callee) {
        if (firstCallOf(List.of(callee)).isEmpty()) {
            throw inspection.breach(header(), "doesNotCall", name, callee);
        }
        return this;
    }

    /** No {@code for}, {@code while} or {@code do}. */
    public MethodRules hasNoLoop() {
        return lacks(written.reached().stream(), Constructs::loopIn, "loop");
    }

    /** Nor a pattern, a switch on types or a comparison of classes. An {@code equals} that it calls may have them. */
    public MethodRules hasNoInstanceof() {
        return lacks(
                written.reached().stream()
                        .filter(body -> !body.method().name.equals("equals") || name.endsWith(".equals")),
                Constructs::typeTestIn,
                "instanceof");
    }

    /**
     * Runs an example, during which the method or one of its helpers must be called from inside itself.
     *
     * @param example calls the method on a value that is a few steps away from any base case
     */
    public MethodRules isRecursive(Executable example) {
        var watch =
                new RecursionWatch(roots, inspection.code().program().origins().keySet());
        var reached = written.reached();
        Meter meter = inspection.code().meter();
        meter.watchEntries(watch);
        try {
            example.execute();
        } catch (Throwable thrown) {
            throw Reflection.unchecked(thrown);
        } finally {
            meter.watchEntries(null);
        }
        if (!watch.recursed() && !(watch.wasCalled() && RecursionWatch.mayRemember(reached, inspection.graph()))) {
            throw inspection.breach(header(), "notRecursive", name);
        }
        return this;
    }

    /** A comment that says something stands above it: Javadoc, Markdown or plain. */
    public MethodRules isDocumented() {
        for (Body root : roots) {
            inspection
                    .textOf(root.owner())
                    .ifPresent(source ->
                            source.declarationOf(root).ifPresent(method -> requireComment(root, source, method)));
        }
        return this;
    }

    private void requireComment(Body root, ClassText source, Member method) {
        String comment = HeaderComment.of(source, method);
        boolean isAsGiven = inspection.skeletonOf(root.owner()).stream()
                .anyMatch(skeleton -> skeleton.methods()
                        .anyMatch(given -> given.name().equals(method.name())
                                && skeleton.essenceOf(given).equals(source.essenceOf(method))
                                && HeaderComment.of(skeleton, given).equals(comment)));
        if (isAsGiven) {
            throw inspection.unwritten(source.at(method), name);
        }
        if (comment.isEmpty()) {
            throw inspection.breach(source.at(method), "undocumented", method.name());
        }
    }

    private Optional<CallSite> firstCallOf(List<String> names) {
        List<Callee> callees =
                names.stream().map(text -> Callee.parse(text, inspection)).toList();
        return written.reached().stream()
                .flatMap(body -> inspection.graph().callsIn(body).stream())
                .filter(call -> callees.stream().anyMatch(callee -> callee.matches(call, inspection.graph())))
                .findFirst();
    }

    private MethodRules lacks(Stream<Body> bodies, Function<Body, Optional<Integer>> construct, String key) {
        bodies.forEach(body -> construct.apply(body).ifPresent(line -> {
            throw inspection.breach(inspection.at(body, line), key, name);
        }));
        return this;
    }

    private @Nullable Location header() {
        return written.headerOf(roots.getFirst());
    }
}
