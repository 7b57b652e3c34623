package grader.source;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import grader.results.Failure;
import grader.results.Note;
import grader.text.Language;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The work among all the Java files of a submission: it is found by the class that it declares, not by its path. */
public final class Selection {
    private final Blueprint blueprint;
    private final Notes notes;
    private final Set<String> labClasses;
    private final Map<ExpectedClass, Search> searches = new LinkedHashMap<>();
    private final Map<ExpectedClass, Parsed> work = new LinkedHashMap<>();
    private final Map<ExpectedClass, Failure> absent = new LinkedHashMap<>();
    private final Map<Parsed, Unit> units = new LinkedHashMap<>();
    private final Map<String, String> replacedCopies = new LinkedHashMap<>();
    private final Packages packages;
    private final Links links;

    /** @param wanted the classes to grade, with all that they use */
    public Selection(List<SourceFile> submitted, Blueprint blueprint, Set<ExpectedClass> wanted, Language language) {
        this.blueprint = blueprint;
        notes = new Notes(language);
        List<Parsed> files = submitted.stream()
                .sorted(Comparator.comparing(SourceFile::path))
                .map(Parsed::of)
                .toList();
        labClasses = Stream.concat(
                        blueprint.classes().stream().map(ExpectedClass::name), blueprint.given().keySet().stream())
                .map(name -> name.substring(name.lastIndexOf('/') + 1))
                .collect(toSet());
        for (ExpectedClass expected : blueprint.classes()) {
            var search = new Search(expected, blueprint, files, labClasses, new Notes(language));
            searches.put(expected, search);
            search.work().ifPresent(file -> work.put(expected, file));
        }
        packages = new Packages(blueprint, work, files);
        var classes = new LinkedHashMap<Parsed, List<Member>>();
        files.forEach(file -> classes.put(file, ownClasses(file)));
        links = new Links(classes, packages, work);
        Set<Parsed> used = links.closure(filesOf(wanted), Set.of());
        searches.forEach((expected, search) -> {
            if (wanted.contains(expected) || isUsed(expected, used)) {
                notes.addAll(search.notes());
                search.absence().ifPresent(why -> absent.put(expected, why));
            }
        });
        used.forEach(file -> units.put(file, prepare(file)));
        noteDamage();
        files.forEach(this::noteGivenCopies);
        remarkOnTheRest(files, wanted);
    }

    /** Why there is no file to grade, for each class that is wanted or used and has none. */
    public Map<ExpectedClass, Failure> absent() {
        return absent;
    }

    /** The files of these classes and all that they use, but for the files of the classes that are left out. */
    public List<Unit> unitsOf(Collection<ExpectedClass> classes, Collection<ExpectedClass> leftOut) {
        return links.closure(filesOf(classes), Set.copyOf(filesOf(leftOut))).stream()
                .map(file -> requireNonNull(units.get(file)))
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

    /** By the simple name of a given class, the path of a submitted version that is not the one handed out. */
    public Map<String, String> replacedCopies() {
        return replacedCopies;
    }

    public List<Note> repairs() {
        return notes.repairs();
    }

    public List<Note> flags() {
        return notes.flags();
    }

    private boolean isUsed(ExpectedClass expected, Set<Parsed> used) {
        Parsed file = work.get(expected);
        return file != null
                ? used.contains(file)
                : used.stream()
                        .anyMatch(user -> user.outline().names(expected) || Links.mayMean(user, expected.simpleName()));
    }

    /** Its top-level classes, but for copies of given classes and for versions of an expected one that are not graded. */
    private List<Member> ownClasses(Parsed file) {
        return file.outline().types().stream()
                .filter(type -> SourceVersion.isName(type.name()) && !packages.isGiven(file, type.name()))
                .filter(type -> blueprint.classesNamed(type.name()).stream()
                        .noneMatch(expected ->
                                requireNonNull(searches.get(expected)).isVersion(file) && file != work.get(expected)))
                .toList();
    }

    private Unit prepare(Parsed file) {
        var edits = new Edits();
        packages.move(file, edits);
        String home = packages.of(file);
        if (!home.equals(file.packageName())) {
            String id =
                    file.packageName().isEmpty() ? "no-package" : home.isEmpty() ? "out-of-package" : "other-package";
            notes.repair(id, Notes.shown(file.path()), home, Notes.shown(file.packageName()));
        }
        Outline outline = file.outline();
        List<Member> own = ownClasses(file);
        Set<Integer> kept = own.stream().map(Member::start).collect(toSet());
        // After a brace too many, a block of code looks like a class without a name.
        outline.types().stream()
                .filter(type ->
                        !kept.contains(type.start()) && (outline.isBalanced() || labClasses.contains(type.name())))
                .forEach(type -> edits.replace(type, ""));
        String name = own.stream()
                .min(Comparator.comparing((Member type) -> !outline.says(type, "public"))
                        .thenComparing(type -> !labClasses.contains(type.name())))
                .map(Member::name)
                .orElseThrow();
        return new Unit(
                file.file(),
                edits.isEmpty() ? outline : new Outline(edits.applyTo(outline.text())),
                home,
                name,
                work.keySet().stream().filter(type -> work.get(type) == file).toList());
    }

    private void noteDamage() {
        Map<Parsed.Damage, List<Parsed>> damaged = units.keySet().stream().collect(groupingBy(Parsed::damage));
        Optional.ofNullable(damaged.get(Parsed.Damage.ODD_BLANKS))
                .ifPresent(files -> notes.repair("odd-blanks", Notes.paths(files)));
        Optional.ofNullable(damaged.get(Parsed.Damage.GARBLED))
                .ifPresent(files -> notes.flag("garbled-text", Notes.paths(files)));
    }

    private void noteGivenCopies(Parsed file) {
        for (Member type : file.outline().types()) {
            if (packages.isGiven(file, type.name()) && !blueprint.handsOut(file.outline(), type)) {
                replacedCopies.putIfAbsent(type.name(), Notes.shown(file.path()));
                notes.repair("given-replaced", Notes.shown(file.path()), type.name());
            }
        }
    }

    private void remarkOnTheRest(List<Parsed> files, Set<ExpectedClass> wanted) {
        List<Parsed> unused =
                files.stream().filter(file -> !units.containsKey(file)).toList();
        // A handout also has the classes that the given ones use, and the rest of the skeleton.
        Set<String> handedOut = Stream.concat(
                        unused.stream()
                                .filter(file -> file.outline().types().stream()
                                        .anyMatch(type -> packages.isGiven(file, type.name())))
                                .flatMap(file -> file.outline().words().stream()),
                        blueprint.skeleton().stream().flatMap(file -> file.outline().typeNames().stream()))
                .collect(toSet());
        List<Parsed> foreign = unused.stream()
                .filter(file -> !Pasting.isRichText(file.file().text()))
                .filter(file -> file.outline().types().stream()
                        .noneMatch(type -> labClasses.contains(type.name()) || handedOut.contains(type.name())))
                .toList();
        if (!wanted.isEmpty()
                && searches.values().stream().noneMatch(search -> files.stream().anyMatch(search::isVersion))) {
            notes.flag(
                    "no-exercise",
                    String.join(
                            ", ", wanted.stream().map(ExpectedClass::simpleName).toList()));
        }
        if (!work.isEmpty()
                && searches.values().stream()
                        .allMatch(search ->
                                search.foundOnlySkeleton() || files.stream().noneMatch(search::isVersion))) {
            notes.flag("only-skeleton");
        }
        if (!foreign.isEmpty()) {
            notes.repair("unused-files", Notes.paths(foreign));
        }
    }

    private List<Parsed> filesOf(Collection<ExpectedClass> classes) {
        return classes.stream()
                .flatMap(type -> Stream.ofNullable(work.get(type)))
                .toList();
    }
}
