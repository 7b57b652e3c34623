package grader.session;

import grader.results.Failure;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Names the faulty method behind a failure when that method was graded afterwards, and so was not yet a suspect. */
final class KnockOns {
    private final Map<CheckSpec, List<Declaration>> passedThrough = new HashMap<>();
    private final Map<String, Set<String>> calledByQuestion = new HashMap<>();

    /** @param others the student's other methods that the failed check ran */
    void note(CheckSpec failed, List<Declaration> others, Set<Declaration> stoodIn) {
        passedThrough.put(failed, others);
        Set<String> called = calledByQuestion.computeIfAbsent(failed.questionKey(), key -> new HashSet<>());
        Stream.concat(others.stream(), stoodIn.stream()).forEach(method -> called.add(method.questionKey()));
    }

    /** Two methods that fail through each other blame neither. */
    Map<String, Findings.Verdict> blame(Map<String, Findings.Verdict> verdicts, Predicate<Declaration> isFaulty) {
        var blamed = new LinkedHashMap<>(verdicts);
        passedThrough.forEach((check, others) -> {
            Findings.Verdict verdict = verdicts.get(check.key());
            Failure failure = verdict == null ? null : verdict.failure();
            if (failure != null && failure.fixFirst() == null) {
                others.stream()
                        .filter(isFaulty.and(other -> !failsThrough(other, check)))
                        .findFirst()
                        .map(culprit -> failure.through(culprit.name()).hinting(null))
                        .ifPresent(named -> blamed.put(check.key(), new Findings.Verdict(named, List.of())));
            }
        });
        return blamed;
    }

    private boolean failsThrough(Declaration method, CheckSpec check) {
        return calledByQuestion.getOrDefault(method.questionKey(), Set.of()).contains(check.questionKey());
    }
}
