package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.Labs;
import grader.results.Failure;
import grader.results.Outcome;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What grading found. One grader serves all the tests, as it serves a worker's whole life.
 *
 * @param printed by each run of {@code main} that ended
 * @param exhausted the steps after which a worker would have been replaced
 */
record Graded(Findings findings, List<String> printed, List<String> exhausted) {
    private static final List<String> EXHAUSTED = new ArrayList<>();
    private static final Grader GRADER = new Grader(Labs.VIEWS, EXHAUSTED::add);

    /** The checks of the lab {@code script} add to it. */
    @SuppressWarnings("unchecked")
    private static final List<String> PRINTED =
            (List<String>) System.getProperties().computeIfAbsent("script.printed", _ -> new ArrayList<>());

    static Graded of(Sample sample) {
        return of(sample.files(), "script", 1, Language.EN);
    }

    static Graded of(List<SourceFile> files, String exercise, long seed, Language language) {
        PRINTED.clear();
        EXHAUSTED.clear();
        Findings findings = GRADER.grade(files, new Settings(seed, language, List.of(exercise)), Set.of());
        return new Graded(findings, List.copyOf(PRINTED), List.copyOf(EXHAUSTED));
    }

    List<Failure> failures() {
        return findings.checks().values().stream()
                .map(Findings.Verdict::failure)
                .filter(Objects::nonNull)
                .toList();
    }

    Graded passed() {
        assertThat(findings.checks()).isNotEmpty();
        assertThat(failures()).isEmpty();
        return this;
    }

    /** Asserts that {@code main} failed, and no other question. */
    Failure failureOfMainAlone(Outcome outcome) {
        assertThat(failures()).extracting(Failure::outcome).as("%s", failures()).containsExactly(outcome);
        assertThat(findings.checks())
                .hasSize(3)
                .allSatisfy((key, verdict) ->
                        assertThat(verdict.failure() != null).as(key).isEqualTo(key.contains("runsTwice")));
        return failures().get(0);
    }
}
