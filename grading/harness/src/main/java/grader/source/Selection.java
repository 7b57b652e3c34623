package grader.source;

import static java.util.stream.Collectors.toSet;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.results.Outcome;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.text.Language;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The work among all the Java files of a submission: it is found by the class that it declares, not by its path. */
public final class Selection {
    private final Remarks remarks;
    private final Set<String> labClasses;
    private final Set<String> exerciseClasses;
    private final Map<ExerciseSpec, Parsed> work = new LinkedHashMap<>();
    private final Map<ExerciseSpec, Failure> absent = new LinkedHashMap<>();
    private final Map<Parsed, Unit> units = new LinkedHashMap<>();
    private final Packages packages;
    private final Links links;

    public Selection(List<SourceFile> submitted, Rubric rubric, Language language) {
        remarks = new Remarks(language);
        List<Parsed> files = submitted.stream()
                .sorted(Comparator.comparing(SourceFile::path))
                .map(Parsed::of)
                .toList();
        labClasses = Stream.concat(
                        rubric.lab().stream().map(ExerciseSpec::simpleName),
                        rubric.given().stream().map(Class::getSimpleName))
                .collect(toSet());
        exerciseClasses =
                rubric.withNeeded().stream().map(ExerciseSpec::simpleName).collect(toSet());
        rubric.withNeeded().forEach(exercise -> find(exercise, files));
        packages = new Packages(rubric, work, files);
        var classes = new LinkedHashMap<Parsed, List<Member>>();
        files.forEach(file -> classes.put(file, ownClasses(file)));
        links = new Links(classes, packages, exerciseClasses);
        links.closure(work.values(), Set.of()).forEach(file -> units.put(file, prepare(file)));
        remarkOnTheRest(files, rubric);
    }

    /** Why there is no file to grade, for each exercise that has none. */
    public Map<ExerciseSpec, Failure> absent() {
        return absent;
    }

    /** The files of these exercises and all that they use, but for the files of the exercises that are left out. */
    public List<Unit> unitsOf(Collection<ExerciseSpec> exercises, Collection<ExerciseSpec> leftOut) {
        return links.closure(filesOf(exercises), Set.copyOf(filesOf(leftOut))).stream()
                .map(units::get)
                .toList();
    }

    /** False when exercises have helpers of their own that would clash, or hide another class. */
    public boolean canShareCompilation() {
        return links.canShareCompilation(units.keySet());
    }

    /** The files that are graded, by path. */
    public List<SourceFile> sources() {
        return units.keySet().stream()
                .map(Parsed::file)
                .sorted(Comparator.comparing(SourceFile::path))
                .toList();
    }

    public List<Note> repairs() {
        return remarks.repairs();
    }

    public List<Note> flags() {
        return remarks.flags();
    }

    private void find(ExerciseSpec exercise, List<Parsed> files) {
        var candidates = new Candidates(exercise, files, remarks);
        String name = exercise.simpleName();
        Optional<Parsed> winner = candidates.winner();
        winner.ifPresent(file -> work.put(exercise, file));
        if (winner.isEmpty() && !candidates.all().isEmpty()) {
            String message = remarks.text("rivals", name, Remarks.paths(candidates.all()));
            absent.put(exercise, Failure.of(Outcome.NOT_GRADED, message));
            return;
        }
        if (winner.isEmpty()) {
            absent.put(exercise, Failure.of(Outcome.MISSING_FILE, remarks.text("missing", name)));
            files.stream()
                    .map(Parsed::file)
                    .filter(file -> file.name().equalsIgnoreCase(name + ".java") && holdsNoText(file))
                    .forEach(file -> remarks.flag("blank-file", Remarks.shown(file.path())));
        }
        if (winner.map(file -> file.progress(exercise)).orElse(0) == 0) {
            Lookalike.of(exercise, files, labClasses).ifPresent(other -> misnamed(exercise, other));
        }
    }

    /** An upload that failed, or a document under a Java file's name. */
    private static boolean holdsNoText(SourceFile file) {
        return file.text().isBlank() || file.text().indexOf('\0') >= 0;
    }

    private void misnamed(ExerciseSpec exercise, Lookalike other) {
        Parsed file = other.file();
        String found = Remarks.shown(other.type().name());
        remarks.flag("misnamed-class", exercise.simpleName(), found, Remarks.shown(file.path()));
        absent.replace(
                exercise,
                Failure.of(Outcome.WRONG_DECLARATION, remarks.text("misnamed", exercise.simpleName(), found))
                        .comparing("class " + exercise.simpleName(), "class " + found)
                        .at(new Location(
                                file.path(), file.outline().lineAt(other.type().start()))));
    }

    /** Its top-level classes, but for copies of given classes and for versions of an exercise that are not graded. */
    private List<Member> ownClasses(Parsed file) {
        List<String> graded =
                exercisesOf(file).stream().map(ExerciseSpec::simpleName).toList();
        return file.outline().types().stream()
                .filter(type -> exerciseClasses.contains(type.name())
                        ? graded.contains(type.name())
                        : SourceVersion.isName(type.name()) && !packages.isGiven(file, type.name()))
                .toList();
    }

    private Unit prepare(Parsed file) {
        var edits = new Edits();
        packages.move(file, edits);
        if (!packages.of(file).equals(file.packageName())) {
            remarks.repair(
                    file.packageName().isEmpty() ? "no-package" : "other-package",
                    Remarks.shown(file.path()),
                    packages.of(file),
                    Remarks.shown(file.packageName()));
        }
        Outline outline = file.outline();
        List<Member> own = ownClasses(file);
        Set<Integer> kept = own.stream().map(Member::start).collect(toSet());
        outline.types().stream().filter(type -> !kept.contains(type.start())).forEach(type -> edits.replace(type, ""));
        Member main = own.stream()
                .min(Comparator.comparing((Member type) ->
                                !Outline.wordsOf(outline.headerOf(type)).contains("public"))
                        .thenComparing(type -> !exerciseClasses.contains(type.name())))
                .orElseThrow();
        return new Unit(
                file.file(),
                edits.isEmpty() ? outline : new Outline(edits.applyTo(outline.text())),
                main.name(),
                exercisesOf(file));
    }

    private void remarkOnTheRest(List<Parsed> files, Rubric rubric) {
        // A handout also has the classes that the given ones use.
        Set<String> handedOut = files.stream()
                .filter(file -> !units.containsKey(file))
                .filter(file -> file.outline().types().stream().anyMatch(type -> packages.isGiven(file, type.name())))
                .flatMap(file -> file.outline().words().stream())
                .collect(toSet());
        List<Parsed> foreign = files.stream()
                .filter(file -> file.outline().types().stream()
                        .noneMatch(type -> labClasses.contains(type.name()) || handedOut.contains(type.name())))
                .filter(file -> !units.containsKey(file))
                .toList();
        boolean hasExercise = files.stream()
                .anyMatch(file -> rubric.lab().stream()
                        .anyMatch(exercise ->
                                file.outline().type(exercise.simpleName()).isPresent()));
        if (!hasExercise) {
            List<String> expected =
                    rubric.exercises().stream().map(ExerciseSpec::simpleName).toList();
            remarks.flag("no-exercise", String.join(", ", expected));
        }
        if (!foreign.isEmpty()) {
            remarks.repair("unused-files", Remarks.paths(foreign));
        }
    }

    private List<ExerciseSpec> exercisesOf(Parsed file) {
        return work.keySet().stream()
                .filter(exercise -> file.equals(work.get(exercise)))
                .toList();
    }

    private List<Parsed> filesOf(Collection<ExerciseSpec> exercises) {
        return exercises.stream().map(work::get).filter(Objects::nonNull).toList();
    }
}
