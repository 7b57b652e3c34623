package grader.compile;

import grader.results.Failure;
import grader.results.Outcome;
import grader.source.Blueprint;
import grader.text.Language;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Fits a lab's tests to one submission after another. They are compiled again only for declarations that differ from
 * the reference's, and that were not met lately.
 */
public final class TestLinker {
    private static final int MOST_REMEMBERED = 64;

    private final Blueprint blueprint;
    private final CompiledTests tests;
    private final TestUses uses;
    private final Surface reference;
    private final List<Object> referenceKey;
    private final List<ClassFile> given;
    private final Compilers compilers;
    private final SequencedMap<List<Object>, Relinking.Result> remembered = new LinkedHashMap<>();

    public TestLinker(Blueprint blueprint, CompiledTests tests) {
        this.blueprint = blueprint;
        this.tests = tests;
        uses = new TestUses(blueprint, tests);
        reference = Surface.ofReference(blueprint, uses);
        referenceKey = reference.key();
        given = ClassFile.of(blueprint.given());
        compilers = new Compilers(tests.classPath());
    }

    /** @param program one of that build's */
    public LinkedTests link(Build build, Program program, Language language, Steps steps) {
        Surface surface = Surface.of(program, build, blueprint, uses);
        List<Object> key = surface.key();
        if (key.equals(referenceKey)) {
            return new LinkedTests(tests.classes(), Map.of(), Map.of());
        }
        var explainer = new Explainer(language);
        Optional<Relinking.Result> result = recall(key).or(() -> relink(surface, stepOf(build, program), steps));
        if (result.isEmpty()) {
            Failure why = explainer.failure(Outcome.WRONG_DECLARATION, "unlinked");
            return new LinkedTests(
                    Map.of(),
                    Map.of(),
                    tests.classes().keySet().stream().collect(Collectors.toMap(name -> name, _ -> why)));
        }
        remember(key, result.get());
        var explained = new HashMap<Gap, Failure>();
        Function<Gap, Failure> explain =
                gap -> explained.computeIfAbsent(gap, _ -> gap.explain(build, program, explainer));
        return new LinkedTests(
                result.get().classes(),
                explain(result.get().brokenBodies(), explain),
                explain(result.get().removed(), explain));
    }

    private Optional<Relinking.Result> relink(Surface surface, String step, Steps steps) {
        var relinking = new Relinking(surface, surface.gapsFrom(reference, blueprint), blueprint, uses, given);
        return compilers.untilItCompiles(step, steps, relinking::compileAndMend).map(relinking::result);
    }

    private static String stepOf(Build build, Program program) {
        return build.programs().entrySet().stream()
                .filter(exercise -> exercise.getValue() == program)
                .map(exercise -> "link:" + exercise.getKey())
                .findFirst()
                .orElse("link");
    }

    private synchronized Optional<Relinking.Result> recall(List<Object> key) {
        return Optional.ofNullable(remembered.get(key));
    }

    private synchronized void remember(List<Object> key, Relinking.Result result) {
        remembered.putLast(key, result);
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.pollFirstEntry();
        }
    }

    private static <K> Map<K, Failure> explain(Map<K, Gap> gaps, Function<Gap, Failure> explain) {
        return gaps.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, gap -> explain.apply(gap.getValue())));
    }
}
