package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import grader.compile.Build;
import grader.compile.Compilation;
import grader.compile.Program;
import grader.machine.Probes;
import grader.results.Failure;
import grader.results.GradedSource;
import grader.results.Note;
import grader.results.Outcome;
import grader.rewrite.Coverage;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import grader.suite.Suite;
import grader.suite.SuiteBench;
import grader.text.Messages;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grading of one submission. */
final class Session {
    private final LoadedLab lab;
    private final Settings settings;
    private final Supervisor.Watch watch;
    private final List<SourceFile> submitted;
    private final Rubric rubric;
    private final Build build;
    private final Map<String, LoadedProgram> programs = new LinkedHashMap<>();
    private final Probes probes = new Probes();

    /** @param mutated classes that replace those of the submission */
    Session(
            LoadedLab lab,
            List<SourceFile> files,
            Map<String, byte[]> mutated,
            Settings settings,
            Supervisor.Watch watch) {
        this.lab = lab;
        this.settings = settings;
        this.watch = watch;
        submitted = files;
        rubric = Suite.leftOutOf(settings.choose(lab.lab().rubric()));
        build = lab.build(files, settings, watch);
        var loaded = new IdentityHashMap<Program, LoadedProgram>();
        Function<Program, LoadedProgram> load = program -> new LoadedProgram(this, program, "").variant("", mutated);
        // Plain tests never share a launch with views, even where they share a program.
        build.programs()
                .forEach((key, program) -> programs.put(
                        key,
                        key.equals(LoadedLab.ALL_CLASSES)
                                ? load.apply(program)
                                : loaded.computeIfAbsent(program, load)));
    }

    Findings grade() {
        Map<String, Findings.Verdict> verdicts = new Judge(this).verdicts();
        var flags = new LinkedHashSet<>(build.flags());
        for (CheckSpec check : rubric.checks()) {
            Findings.Verdict verdict = verdicts.get(check.key());
            Failure failure = verdict == null ? null : verdict.failure();
            if (verdict != null && failure != null) {
                if (failure.outcome() == Outcome.NOT_GRADED && build.flags().isEmpty()) {
                    flags.add(new Note("lab-fault", failure.message()));
                }
                if (check.hidden() && !lab.lab().index().settings().releasesHidden()) {
                    Outcome outcome = failure.outcome() == Outcome.NOT_GRADED ? Outcome.NOT_GRADED : Outcome.HIDDEN;
                    verdicts.put(
                            check.key(),
                            Findings.Verdict.failed(
                                    Failure.of(outcome, messages().get("hidden"))));
                }
            }
        }
        // Work that passes every test was read well enough, even a skeleton that only had to be tidied up.
        if (verdicts.values().stream().allMatch(verdict -> verdict.failure() == null)) {
            flags.removeIf(flag -> Set.of("only-skeleton", "garbled-text").contains(flag.id()));
        }
        return withSuites(new Findings(verdicts, files(), build.repairs(), List.copyOf(flags), sources()));
    }

    private Findings withSuites(Findings ofTheLabsTests) {
        Findings findings = ofTheLabsTests;
        for (SuiteBench bench : lab.suites()) {
            List<CheckSpec> checks = settings.choose(lab.lab().rubric()).checks().stream()
                    .filter(check -> check.exercise().equals(bench.suite().id()))
                    .toList();
            if (!checks.isEmpty()) {
                findings = new SuiteJudge(this, bench, checks, submitted).addTo(findings);
            }
        }
        return findings;
    }

    /** No hint, no stand-in and no coverage: the verdicts stop at the first failure. */
    Findings untilFailure() {
        var verdicts = new LinkedHashMap<String, Findings.Verdict>();
        for (Map.Entry<LoadedProgram, List<CheckSpec>> group :
                byProgram(rubric.checks()).entrySet()) {
            if (verdicts.values().stream().allMatch(verdict -> verdict.failure() == null)) {
                new Launch(group.getKey(), group.getValue(), _ -> StandIns.NONE, true)
                        .run()
                        .forEach((key, ending) -> verdicts.put(key, ending.verdict()));
            }
        }
        return new Findings(verdicts, Map.of(), List.of(), build.flags(), List.of());
    }

    LoadedLab lab() {
        return lab;
    }

    Settings settings() {
        return settings;
    }

    Supervisor.Watch watch() {
        return watch;
    }

    Rubric rubric() {
        return rubric;
    }

    Build build() {
        return build;
    }

    Probes probes() {
        return probes;
    }

    Messages messages() {
        return Messages.of(Session.class, settings.language());
    }

    ExerciseSpec exerciseOf(CheckSpec check) {
        return rubric.exercise(check.exercise());
    }

    LoadedProgram programOf(CheckSpec check) {
        return requireNonNull(programs.get(LoadedLab.programOf(exerciseOf(check))));
    }

    Map<LoadedProgram, List<CheckSpec>> byProgram(List<CheckSpec> checks) {
        return checks.stream().collect(groupingBy(this::programOf, LinkedHashMap::new, Collectors.toList()));
    }

    private Map<String, Compilation> files() {
        var files = new LinkedHashMap<String, Compilation>();
        for (ExerciseSpec exercise : rubric.exercises()) {
            List<Compilation> own = exercise.ownClasses().stream()
                    .flatMap(name -> Stream.ofNullable(build.files().get(name)))
                    .toList();
            files.put(
                    exercise.id(),
                    new Compilation(
                            own.stream()
                                    .map(Compilation::failure)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElse(null),
                            own.stream()
                                    .flatMap(file -> file.messages().stream())
                                    .filter(message -> message.error()
                                            || exercise.compilationPoints().hundredths() > 0)
                                    .distinct()
                                    .toList()));
        }
        return files;
    }

    private List<GradedSource> sources() {
        var byPath = new HashMap<String, Coverage>();
        programs.values().stream()
                .distinct()
                .forEach(program ->
                        program.addCoverage(file -> byPath.computeIfAbsent(file.path(), _ -> new Coverage())));
        List<GradedSource> graded = build.sources().stream()
                .map(file -> byPath.getOrDefault(file.path(), new Coverage()).of(file))
                .toList();
        return lab.likenesses().addTo(graded, build.sources());
    }
}
