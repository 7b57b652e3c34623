package grader.author;

import static java.util.Objects.requireNonNull;

import grader.lab.Defect;
import grader.lab.Lab;
import grader.lab.LabSettings;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Points;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.rubric.Words;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.suite.Suite;
import grader.text.Language;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Tries a lab's tests on its reference. One that JUnit skips there, as on another system, could be passed by nobody,
 * and leaves the rubric. One that fails there would cost every student, and is a defect. One on which the
 * reference is slow gets a larger budget.
 */
final class Rehearsal {
    private static final int MOST_BUDGETS = 12;

    /** A right answer may be this many times slower than the reference. */
    private static final int HEADROOM = 8;

    private Rehearsal() {}

    static Lab of(LabBuilder.Draft draft) {
        Lab lab = draft.lab();
        Lab released = lab.with(lab.index().with(lab.index().settings().forRehearsal(MOST_BUDGETS)));
        var grader = new Grader(released, _ -> {});
        var byLanguage = new EnumMap<Language, Findings>(Language.class);
        Function<Language, Findings> findings = language -> byLanguage.computeIfAbsent(
                language,
                _ -> grader.grade(
                        draft.solution(), new Settings(Settings.DEFAULT_SEED, language, List.of()), Set.of()));
        var defects = new ArrayList<>(lab.index().defects());
        LabSettings settings = lab.index().settings();
        var longer = new HashMap<String, Long>();
        var skipped = new HashSet<CheckSpec>();
        for (CheckSpec check : lab.rubric().checks()) {
            Findings.Verdict verdict = findings.apply(Language.EN).checks().get(check.key());
            if (Suite.isMutant(lab, check) && verdict != null && verdict.failure() != null) {
                // Nothing shows that a test could catch it.
                skipped.add(check);
                defects.add(new Defect(
                        Words.of(language -> new AuthorMessages(language)
                                .sentence(
                                        check.test().location(),
                                        "suite.survivor",
                                        requireNonNull(check.hint()).in(language))),
                        false));
            } else if (verdict != null && verdict.skipped()) {
                skipped.add(check);
                defects.add(new Defect(AuthorMessages.words(check.test().location(), "skipped", check.id()), false));
            } else if (verdict == null || verdict.failure() != null) {
                Words sentence = Words.of(language -> new AuthorMessages(language)
                        .sentence(
                                check.test().location(),
                                "referenceFails",
                                check.id(),
                                why(findings.apply(language), check)));
                defects.add(new Defect(sentence, true));
            } else if (verdict.effort() * HEADROOM > settings.steps()) {
                longer.put(check.key(), Math.min(verdict.effort() * HEADROOM, 2 * MOST_BUDGETS * settings.steps()));
            }
        }
        return lab.with(
                lab.index().with(without(skipped, lab.rubric()), defects).with(settings.withLonger(longer)));
    }

    private static Rubric without(Set<CheckSpec> skipped, Rubric rubric) {
        var exercises = new ArrayList<>(
                rubric.keeping(check -> !skipped.contains(check)).lab());
        rubric.lab().stream()
                .filter(exercise -> exercise.id().equals(ExerciseSpec.BY_HAND))
                .forEach(exercises::add);
        return Rubric.of(exercises, rubric.declarations(), Points.ZERO);
    }

    private static String why(Findings findings, CheckSpec check) {
        Findings.Verdict verdict = findings.checks().get(check.key());
        Failure failure = verdict == null ? null : verdict.failure();
        if (failure == null) {
            return "";
        }
        Location at = failure.location();
        return failure.message()
                + (failure.expected() == null ? "" : " (" + failure.expected() + " ≠ " + failure.actual() + ')')
                        .replace('\n', ' ')
                + (at == null ? "" : " (" + at.file() + ':' + at.line() + ')');
    }
}
