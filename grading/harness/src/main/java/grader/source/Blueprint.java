package grader.source;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a lab expects of a submission, and what it gives: all that compiling needs to know of it. */
public final class Blueprint {
    private final Map<String, byte[]> declarations;
    private final Map<String, byte[]> given;
    private final List<Path> libraries;
    private final Map<String, ExpectedClass> classes = new LinkedHashMap<>();
    private final Map<String, List<ExpectedClass>> classesByExercise = new LinkedHashMap<>();
    private final List<ExpectedClass> usedByGiven;
    private final List<Parsed> skeleton;
    private final Map<ExpectedClass, Progress> progress = new LinkedHashMap<>();

    private Blueprint(
            Map<String, byte[]> declarations,
            Map<String, List<String>> namesByExercise,
            Map<String, byte[]> given,
            List<Path> libraries,
            List<SourceFile> skeleton) {
        this.declarations = new TreeMap<>(declarations);
        this.given = new TreeMap<>(given);
        this.libraries = List.copyOf(libraries);
        this.skeleton = skeleton.stream().map(Parsed::of).toList();
        Map<String, ExpectedClass> topLevel = ExpectedClass.topLevelOf(this.declarations);
        namesByExercise.forEach((exercise, names) -> classesByExercise.put(
                exercise,
                names.stream()
                        .map(name -> requireNonNull(topLevel.get(name), () -> "No declaration of " + name))
                        .toList()));
        Stream.concat(classesByExercise.values().stream().flatMap(List::stream), topLevel.values().stream())
                .forEach(type -> classes.putIfAbsent(type.name(), type));
        classes.values().forEach(type -> progress.put(type, new Progress(type, skeletonOf(type))));
        usedByGiven = this.given.values().stream()
                .flatMap(bytes -> ClassUses.of(bytes).stream())
                .flatMap(name -> topLevelAround(name).stream())
                .distinct()
                .toList();
    }

    /**
     * Class files go by their internal name, such as {@code lab/Shelf$Slot}.
     *
     * @param declarations the reference's class files without code, cut down to the members that are asked for
     * @param classesByExercise in rubric order, the top-level classes that each exercise's tests use, the main one first
     * @param given the class files that students call, and do not write
     * @param libraries the jars that students compile against
     * @param skeleton the sources that students start from, those of the given classes too
     */
    public static Blueprint of(
            Map<String, byte[]> declarations,
            Map<String, List<String>> classesByExercise,
            Map<String, byte[]> given,
            List<Path> libraries,
            List<SourceFile> skeleton) {
        return new Blueprint(declarations, classesByExercise, given, libraries, skeleton);
    }

    public Map<String, byte[]> declarations() {
        return declarations;
    }

    public Map<String, byte[]> given() {
        return given;
    }

    public List<Path> libraries() {
        return libraries;
    }

    /** The ids, in rubric order. */
    public List<String> exercises() {
        return List.copyOf(classesByExercise.keySet());
    }

    /** The top-level ones, in rubric order. */
    public Collection<ExpectedClass> classes() {
        return classes.values();
    }

    /** The top-level classes that the tests of these exercises use, by themselves or through a given class. */
    public Set<ExpectedClass> classesOf(Collection<String> exercises) {
        var used = new LinkedHashSet<ExpectedClass>();
        exercises.forEach(id -> used.addAll(requireNonNull(classesByExercise.get(id), () -> "No exercise " + id)));
        used.addAll(usedByGiven);
        return used;
    }

    /** The top-level class that is, or holds, the class of that internal name. */
    public Optional<ExpectedClass> topLevelAround(String name) {
        int nesting = name.indexOf('$');
        return Optional.ofNullable(
                classes.getOrDefault(name, nesting < 0 ? null : classes.get(name.substring(0, nesting))));
    }

    /** The expected classes of that simple name: there may be one in each package. */
    List<ExpectedClass> classesNamed(String simpleName) {
        return classes.values().stream()
                .filter(type -> type.simpleName().equals(simpleName))
                .toList();
    }

    List<Parsed> skeleton() {
        return skeleton;
    }

    /** Whether that class is one of the skeleton's, but for its comments and its layout. */
    boolean handsOut(Outline file, Member type) {
        String essence = file.essence(type.start(), type.end());
        return skeleton.stream()
                .map(Parsed::outline)
                .anyMatch(ours -> ours.type(type.name())
                        .filter(original ->
                                ours.essence(original.start(), original.end()).equals(essence))
                        .isPresent());
    }

    Progress progressOf(ExpectedClass type) {
        return requireNonNull(progress.get(type));
    }

    private Optional<Outline> skeletonOf(ExpectedClass type) {
        return skeleton.stream()
                .map(Parsed::outline)
                .filter(file -> file.packageName().equals(type.packageName())
                        && file.type(type.simpleName()).isPresent())
                .findFirst();
    }
}
