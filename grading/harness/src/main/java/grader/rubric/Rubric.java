package grader.rubric;

import grader.results.Points;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The exercises to grade and their points, as the checks on the class path declare them. */
public final class Rubric {
    /** The package above those of the exercises. */
    public static final String PACKAGE = "checks";

    private static @Nullable Rubric loaded;
    private static @Nullable String version;

    private final List<ExerciseSpec> lab;
    private final List<ExerciseSpec> chosen;
    private final Map<Method, CheckSpec> checks = new LinkedHashMap<>();

    private Rubric(List<ExerciseSpec> lab, List<ExerciseSpec> chosen) {
        this.lab = lab;
        this.chosen = chosen;
        lab.stream().flatMap(ExerciseSpec::checks).forEach(check -> checks.put(check.method(), check));
    }

    public static synchronized Rubric load() {
        if (loaded == null) {
            List<ExerciseSpec> lab = RubricReader.read();
            loaded = new Rubric(lab, lab);
        }
        return loaded;
    }

    /** The rubric of these exercises alone, or of the whole lab if there is none. */
    public Rubric only(Collection<String> ids) {
        List<String> known = lab.stream().map(ExerciseSpec::id).toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new UnknownExerciseException(id, known);
            }
        }
        return new Rubric(
                lab,
                lab.stream()
                        .filter(exercise -> ids.isEmpty() || ids.contains(exercise.id()))
                        .toList());
    }

    public List<ExerciseSpec> exercises() {
        return chosen;
    }

    /** Every exercise, chosen or not. */
    public List<ExerciseSpec> lab() {
        return lab;
    }

    /** The chosen exercises, and those whose files they need. */
    public List<ExerciseSpec> withNeeded() {
        return lab.stream()
                .filter(exercise -> chosen.stream().anyMatch(user -> user == exercise || user.needs(exercise)))
                .toList();
    }

    public ExerciseSpec exercise(String id) {
        return lab.stream()
                .filter(exercise -> exercise.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Those of the whole lab, in order. */
    public List<CheckSpec> checks() {
        return List.copyOf(checks.values());
    }

    public Optional<CheckSpec> check(Method method) {
        return Optional.ofNullable(checks.get(method));
    }

    public boolean includes(CheckSpec check) {
        return chosen.contains(exercise(check.exercise()));
    }

    /** The methods on which a question may lean: those of the exercises that it needs, then the earlier ones of its own. */
    public List<Declaration> before(ExerciseSpec exercise, String question) {
        var earlier = new ArrayList<Declaration>();
        lab.stream().filter(exercise::needs).forEach(needed -> earlier.addAll(needed.declarations()));
        earlier.addAll(exercise.before(question));
        return earlier;
    }

    public Points maxPoints() {
        return Points.sum(chosen, ExerciseSpec::maxPoints);
    }

    public List<Class<?>> given() {
        return lab.stream()
                .flatMap(exercise -> exercise.given().stream())
                .distinct()
                .toList();
    }

    /** Every method that students write, in the order of {@link Declaration#index}. */
    public List<Declaration> declarations() {
        return lab.stream()
                .flatMap(exercise -> exercise.declarations().stream())
                .toList();
    }

    /** A fingerprint of all that decides a mark: the checks and the harness. */
    public String version() {
        return fingerprint();
    }

    /** The names, on the class path, of the checks and of the harness that runs them. */
    public static List<String> files() {
        return Stream.of(PACKAGE, "grader")
                .flatMap(folder -> ClassPath.filesUnder(folder).stream())
                .filter(name -> !name.startsWith("grader/cli/"))
                .toList();
    }

    private static synchronized String fingerprint() {
        if (version == null) {
            var checksum = new java.util.zip.CRC32();
            files().forEach(name -> checksum.update(ClassPath.read(name)));
            version = HexFormat.of().toHexDigits((int) checksum.getValue());
        }
        return version;
    }
}
