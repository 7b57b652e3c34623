package grader.cli.verify;

import static java.util.stream.Collectors.joining;

import grader.author.LabFolder;
import grader.cli.worker.Workers;
import grader.compile.Build;
import grader.lab.ClassLinks;
import grader.lab.Lab;
import grader.results.CompilerMessage;
import grader.results.Location;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.session.Findings;
import grader.session.Grader;
import grader.session.Settings;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the skeleton with what the tests expect, and looks for a solution that was left in it. */
public final class SkeletonReview {
    private final Lab lab;
    private final LabFolder.Programs programs;
    private final Workers workers;
    private final Messages messages;
    private final Settings settings;

    SkeletonReview(Lab lab, LabFolder.Programs programs, Workers workers, Messages messages) {
        this.lab = lab;
        this.programs = programs;
        this.workers = workers;
        this.messages = messages;
        settings = new Settings(Settings.DEFAULT_SEED, messages.language(), List.of());
    }

    /** Why a handout would give a solution away, as sentences for the author; none if it would not. */
    public static List<String> leftSolutions(Lab lab, Path folder, Workers workers, Language language)
            throws IOException {
        var review = new SkeletonReview(
                lab, LabFolder.programs(folder, language), workers, Messages.of(SkeletonReview.class, language));
        return review.solutions(review.passed()).stream().map(Observation::text).toList();
    }

    static String at(@Nullable Location location) {
        return location == null ? "" : location.file() + ':' + location.line() + ": ";
    }

    List<Observation> observations() {
        if (programs.skeleton().isEmpty()) {
            return List.of(new Observation(messages.get("noSkeleton"), false));
        }
        List<CheckSpec> passed = passed();
        var observations = new ArrayList<>(declarations());
        observations.addAll(solutions(passed));
        if (!passed.isEmpty()) {
            observations.add(new Observation(
                    messages.get(
                            "passed",
                            passed.stream()
                                    .map(CheckSpec::questionKey)
                                    .distinct()
                                    .collect(joining(", "))),
                    false));
        }
        return observations;
    }

    private List<CheckSpec> passed() {
        if (programs.skeleton().isEmpty()) {
            return List.of();
        }
        Map<String, Findings.Verdict> verdicts =
                workers.grade(programs.skeleton(), settings).orThrow().checks();
        return lab.rubric().checks().stream()
                .filter(check -> verdicts.containsKey(check.key())
                        && verdicts.get(check.key()).failure() == null)
                .toList();
    }

    /** What is left out is for students to design; what is declared otherwise would cost those who keep it. */
    private List<Observation> declarations() {
        Build build = new Grader(lab, _ -> {}).compile(programs.skeleton(), settings);
        var observations = new ArrayList<Observation>();
        var leftOut = new TreeSet<String>();
        build.lost().forEach((name, why) -> {
            if (why.outcome() == Outcome.MISSING_FILE) {
                leftOut.add(ClassLinks.simpleName(name));
            } else if (why.outcome() != Outcome.DOES_NOT_COMPILE) {
                observations.add(new Observation(at(why.location()) + why.message(), true));
            }
        });
        build.unusable().forEach((member, why) -> {
            if (why.outcome() == Outcome.WRONG_DECLARATION && why.actual() != null) {
                observations.add(new Observation(
                        at(why.location())
                                + messages.get("declaredOtherwise", why.actual(), String.valueOf(why.expected())),
                        true));
            } else if (why.outcome() == Outcome.WRONG_DECLARATION) {
                leftOut.add(ClassLinks.simpleName(member)
                        .replace("#<init>", "(...)")
                        .replace('#', '.'));
            }
        });
        build.files().values().stream()
                .flatMap(file -> file.messages().stream())
                .filter(CompilerMessage::error)
                .distinct()
                .forEach(error -> observations.add(new Observation(
                        at(error.location())
                                + messages.get("skeletonError", error.text().replace('\n', ' ')),
                        leftOut.isEmpty())));
        if (!leftOut.isEmpty()) {
            observations.add(new Observation(messages.get("leftOut", String.join(", ", leftOut)), false));
        }
        return observations;
    }

    /** A view's checks are written so that no empty body passes; a plain test may well check what the skeleton gives. */
    private List<Observation> solutions(List<CheckSpec> passed) {
        Stream<String> solved = lab.rubric().exercises().stream()
                .filter(exercise -> exercise.view() != null && exercise.checks().anyMatch(passed::contains))
                .map(exercise -> messages.get("solved", exercise.id()));
        Stream<String> copied = new LeftSolution(lab, programs, messages).sentences().stream();
        boolean passesAll = !passed.isEmpty()
                && passed.equals(lab.rubric().checks())
                && lab.index().settings().provided().isEmpty();
        List<String> sentences = Stream.concat(solved, copied).toList();
        return (sentences.isEmpty() && passesAll ? List.of(messages.get("passesAll")) : sentences)
                .stream().map(sentence -> new Observation(sentence, true)).toList();
    }
}
