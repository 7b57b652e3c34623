package grader.compile;

import grader.compile.Builder.Workshop;
import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.source.Blueprint;
import grader.source.ExpectedClass;
import grader.source.Selection;
import grader.source.SourceFile;
import grader.source.Unit;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Puts together the {@link Build} of one submission. Work that compiles takes one run of javac for all its exercises.
 * They are compiled one by one if their helpers clash.
 */
final class Assembly {
    private final Workshop workshop;
    private final Selection selection;
    private final Explainer explainer;
    private final Steps steps;
    private final Map<ExpectedClass, Failure> absent;
    private final Map<String, Failure> lost = new LinkedHashMap<>();
    private final Map<String, Failure> unusable = new LinkedHashMap<>();
    private final Map<String, Compilation> files = new LinkedHashMap<>();

    Assembly(Workshop workshop, Selection selection, Explainer explainer, Steps steps) {
        this.workshop = workshop;
        this.selection = selection;
        this.explainer = explainer;
        this.steps = steps;
        absent = new LinkedHashMap<>(selection.absent());
    }

    /** The build of a submission in which the work could not even be looked for. */
    static Build nothing(Blueprint blueprint, List<String> exercises, Failure why) {
        var program = new Program(Shells.of(blueprint.classes(), blueprint), Map.of(), Map.of(), Set.of());
        var programs = new LinkedHashMap<String, Program>();
        var lost = new LinkedHashMap<String, Failure>();
        var files = new LinkedHashMap<String, Compilation>();
        exercises.forEach(id -> programs.put(id, program));
        for (ExpectedClass type : blueprint.classesOf(exercises)) {
            lost.put(type.name(), why);
            files.put(type.name(), new Compilation(why, List.of()));
        }
        List<Note> flags = List.of(new Note("too-much-code", why.message()));
        return new Build(programs, lost, Map.of(), files, List.of(), flags, List.of());
    }

    Build build(List<String> exercises) {
        var programs = new LinkedHashMap<String, Program>();
        if (selection.canShareCompilation()) {
            Program shared = program(workshop.blueprint().classesOf(exercises), "compile");
            exercises.forEach(id -> programs.put(id, shared));
        } else {
            exercises.forEach(id ->
                    programs.put(id, program(workshop.blueprint().classesOf(List.of(id)), "compile:" + id)));
        }
        absent.forEach((type, why) -> {
            lost.put(type.name(), why);
            files.put(type.name(), new Compilation(why, List.of()));
        });
        return new Build(programs, lost, unusable, files, selection.repairs(), selection.flags(), selection.sources());
    }

    private Program program(Set<ExpectedClass> classes, String key) {
        return compile(classes, key)
                .or(() -> loseWhatExhaustsJavac(classes, key) ? compile(classes, key + ":rest") : Optional.empty())
                .orElseGet(() -> {
                    classes.forEach(this::loseToJavac);
                    return new Program(Shells.of(absent.keySet(), workshop.blueprint()), Map.of(), Map.of(), Set.of());
                });
    }

    /** Compiles each class alone, after those that it uses. False if none is to blame by itself. */
    private boolean loseWhatExhaustsJavac(Set<ExpectedClass> classes, String key) {
        List<ExpectedClass> present = unitsOf(classes).stream()
                .flatMap(unit -> unit.classes().stream())
                .sorted(Comparator.comparing(type -> unitsOf(List.of(type)).size()))
                .toList();
        int before = absent.size();
        for (ExpectedClass type : present) {
            if (present.size() == 1
                    || run(groupOf(List.of(type)), key + ":" + type.name()).isEmpty()) {
                loseToJavac(type);
            }
        }
        return absent.size() > before;
    }

    private void loseToJavac(ExpectedClass type) {
        absent.putIfAbsent(type, explainer.failure(Outcome.EXHAUSTED, "exhausted", type.simpleName()));
    }

    private Optional<Program> compile(Set<ExpectedClass> classes, String key) {
        Group group = groupOf(classes);
        return run(group, key).map(last -> settle(classes, group, last));
    }

    private Optional<JavacRun> run(Group group, String key) {
        return group.compiled().isEmpty()
                ? Optional.of(JavacRun.OF_NOTHING)
                : workshop.compilers().untilItCompiles(key, steps, group::compileAndMend);
    }

    private Group groupOf(Collection<ExpectedClass> classes) {
        return new Group(unitsOf(classes), absent, workshop, explainer);
    }

    private List<Unit> unitsOf(Collection<ExpectedClass> classes) {
        return selection.unitsOf(classes, absent.keySet());
    }

    private Program settle(Set<ExpectedClass> asked, Group group, JavacRun run) {
        for (JavacRun.Problem warning : run.warnings()) {
            Draft draft = group.draftOf(warning.source());
            if (!draft.isFiller(warning.offset())) {
                draft.complaints().warning(warning, explainer.warning(warning));
            }
        }
        for (Draft draft : group.drafts()) {
            for (ExpectedClass type : draft.unit().classes()) {
                Optional<Failure> loss = draft.loss()
                        .or(() -> run.classes().containsKey(type.name())
                                ? Optional.empty()
                                : Optional.of(
                                        explainer.failure(Outcome.WRONG_DECLARATION, "ownFile", type.simpleName())));
                loss.ifPresent(why -> lost.put(type.name(), why));
                Failure failure = loss.or(draft.complaints()::first).orElse(null);
                files.put(type.name(), new Compilation(failure, messages(type, draft, group)));
            }
        }
        group.declarations().forEach(owner -> unusable.putAll(owner.unusable(run)));
        var classes = new TreeMap<>(run.classes());
        classes.putAll(Shells.reached(
                group.shells(),
                run.classes().values(),
                asked.stream().map(ExpectedClass::name).toList()));
        var origins = new TreeMap<String, SourceFile>();
        run.origins()
                .forEach((name, source) ->
                        origins.put(name, group.draftOf(source).unit().file()));
        var brokenBodies = new LinkedHashMap<Location, Failure>();
        var supplied = new TreeSet<String>();
        for (Draft draft : group.compiled()) {
            brokenBodies.putAll(draft.brokenBodies());
            supplied.addAll(draft.supplied());
        }
        return new Program(classes, origins, brokenBodies, supplied);
    }

    private List<CompilerMessage> messages(ExpectedClass type, Draft own, Group group) {
        List<Unit> used = selection.unitsOf(List.of(type), List.of());
        Stream<CompilerMessage> ofHelpers = group.drafts().stream()
                .filter(draft -> draft.unit().classes().isEmpty() && used.contains(draft.unit()))
                .flatMap(draft -> draft.complaints().errors().stream());
        return Stream.of(own.complaints().errors().stream(), ofHelpers, own.complaints().warnings().stream())
                .flatMap(messages -> messages)
                .limit(Complaints.MOST_MESSAGES)
                .toList();
    }
}
