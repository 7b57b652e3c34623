package grader.compile;

import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.session.Findings;
import grader.source.Selection;
import grader.source.SourceFile;
import grader.source.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Puts together the {@link Build} of one submission, as its exercises are settled. */
final class Assembly {
    private final Selection selection;
    private final Wording wording;
    private final Map<String, Program> programs = new LinkedHashMap<>();
    private final Map<String, Failure> lost = new LinkedHashMap<>();
    private final Map<String, Failure> unusable = new LinkedHashMap<>();
    private final Map<String, Findings.Compilation> files = new LinkedHashMap<>();

    Assembly(Selection selection, Wording wording) {
        this.selection = selection;
        this.wording = wording;
    }

    /** The build of a submission in which the work could not even be looked for. */
    static Build nothing(Rubric rubric, Failure why) {
        var lost = new LinkedHashMap<String, Failure>();
        var files = new LinkedHashMap<String, Findings.Compilation>();
        for (ExerciseSpec exercise : rubric.exercises()) {
            lost.put(exercise.id(), why);
            files.put(exercise.id(), new Findings.Compilation(why, List.of()));
        }
        return new Build(
                Map.of(),
                lost,
                Map.of(),
                files,
                List.of(),
                List.of(new Note("too-much-code", why.message())),
                List.of());
    }

    boolean isSettled(ExerciseSpec exercise) {
        return files.containsKey(exercise.id());
    }

    void lose(ExerciseSpec exercise, Failure why) {
        lost.put(exercise.id(), why);
        files.put(exercise.id(), new Findings.Compilation(why, List.of()));
    }

    /** Settles these exercises, now that their group compiles. */
    void settle(List<ExerciseSpec> exercises, Group group, Attempt attempt) {
        attempt.warnings()
                .forEach(warning ->
                        group.draftOf(warning.source()).complaints().warning(warning, wording.warning(warning)));
        Program program = program(group, attempt);
        for (Draft draft : group.drafts()) {
            for (ExerciseSpec exercise : draft.unit().exercises()) {
                if (exercises.contains(exercise) && !draft.isShell()) {
                    draft.loss()
                            .ifPresentOrElse(
                                    why -> lost.put(exercise.id(), why), () -> programs.put(exercise.id(), program));
                    Failure failure = draft.loss().or(draft.complaints()::first).orElse(null);
                    files.put(exercise.id(), new Findings.Compilation(failure, messages(exercise, draft, group)));
                }
            }
        }
        group.declarations().stream()
                .filter(owner -> exercises.contains(owner.exercise())
                        && owner.draft().loss().isEmpty())
                .forEach(owner -> unusable.putAll(owner.unusable(attempt)));
    }

    /** Exercises that were only needed by the chosen ones keep nothing but their unusable methods. */
    Build build(List<ExerciseSpec> chosen) {
        List<String> ids = chosen.stream().map(ExerciseSpec::id).toList();
        Stream.of(programs, lost, files).forEach(byId -> byId.keySet().retainAll(ids));
        return new Build(programs, lost, unusable, files, selection.repairs(), selection.flags(), selection.sources());
    }

    private static Program program(Group group, Attempt attempt) {
        var origins = new TreeMap<String, SourceFile>();
        attempt.origins().forEach((name, source) -> {
            Draft draft = group.draftOf(source);
            if (!draft.isShell()) {
                origins.put(name, draft.unit().file());
            }
        });
        var brokenBodies = new LinkedHashMap<Location, Failure>();
        group.compiled().forEach(draft -> brokenBodies.putAll(draft.brokenBodies()));
        return new Program(attempt.classes(), origins, brokenBodies);
    }

    /** Its own errors, those of its helpers, then its warnings. */
    private List<CompilerMessage> messages(ExerciseSpec exercise, Draft own, Group group) {
        List<Unit> used = selection.unitsOf(List.of(exercise), List.of());
        Stream<CompilerMessage> ofHelpers = group.drafts().stream()
                .filter(draft -> draft.unit().exercises().isEmpty() && used.contains(draft.unit()))
                .flatMap(draft -> draft.complaints().errors().stream());
        return Stream.of(own.complaints().errors().stream(), ofHelpers, own.complaints().warnings().stream())
                .flatMap(messages -> messages)
                .limit(Complaints.MOST_MESSAGES)
                .toList();
    }
}
