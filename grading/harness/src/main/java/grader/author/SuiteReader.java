package grader.author;

import grader.lab.ClassLinks;
import grader.results.Location;
import grader.results.Points;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.QuestionSpec;
import grader.rubric.Words;
import grader.source.SourceFile;
import grader.suite.BranchCounter;
import grader.suite.FaultKind;
import grader.suite.Suite;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jacoco.core.data.ExecutionDataStore;
import org.jspecify.annotations.Nullable;

/** Makes an exercise of a test class that students write, from its {@code own-tests} settings. */
final class SuiteReader {
    /** Coverage earns its points in this many steps at most. */
    private static final int MOST_STEPS = 20;

    private final String id;
    private final String prefix;
    private final LabFiles files;
    private final SettingsFile settings;
    private final LabClasses compiled;
    private final AuthorMessages messages;
    private final Map<String, byte[]> right = new TreeMap<>();
    private final Map<String, Map<String, byte[]>> versions = new LinkedHashMap<>();
    private final Suite suite;

    SuiteReader(String id, LabFiles files, SettingsFile settings, LabClasses compiled, AuthorMessages messages) {
        this.id = id;
        this.files = files;
        this.settings = settings;
        this.compiled = compiled;
        this.messages = messages;
        prefix = SettingsFile.SUITE + id + '.';
        SourceFile model = named(files.referenceTests()).stream()
                .findFirst()
                .orElseThrow(() -> messages.refusal(settings.at(prefix), "suite.noModel", id));
        right.putAll(compiled.of(files.given()));
        Set<String> given = Set.copyOf(right.keySet());
        right.putAll(compiled.of(files.solution()));
        List<String> targets =
                settings.list(prefix + "target").map(this::classNamed).toList();
        if (targets.isEmpty()) {
            throw messages.refusal(settings.at(prefix), "suite.missing", prefix + "target");
        }
        if (given.containsAll(ClassLinks.closure(targets, right))) {
            right.keySet().retainAll(given);
        } else {
            versions.put(Suite.RIGHT, compiled.of(files.solution()));
        }
        for (SourceFile starter : named(files.skeletonTests())) {
            if (starter.text().equals(model.text())) {
                throw messages.refusal(new Location(starter.path(), 1), "suite.givenAway");
            }
        }
        suite = new Suite(
                id,
                LabFiles.pathByPackage(model).replaceFirst("\\.java$", ""),
                targets,
                named(files.skeletonTests()),
                settings.list(prefix + "faults").anyMatch(SuiteFaults.PIT::equals));
    }

    /** @param entries those of the archive, to which it adds its own */
    ExerciseSpec exercise(List<ExerciseSpec> others, List<Path> libraries, Map<String, byte[]> entries)
            throws IOException {
        if (others.stream().anyMatch(other -> other.id().equals(id))) {
            throw messages.refusal(settings.at(prefix), "suite.sameId", id);
        }
        var questions = new ArrayList<QuestionSpec>();
        Words passes = words("title.pass", ClassLinks.simpleName(suite.targets().getFirst()));
        questions.add(question(
                Suite.PASS, passes, List.of(check(Suite.PASS, Suite.PASS, passes, points("pass-points"), null))));
        if (settings.has(prefix + "branch-points")) {
            questions.add(question(Suite.BRANCHES, words("title.branches"), branches()));
        }
        var faults = new SuiteFaults(suite, files, settings, messages).all(compiled, right, libraries);
        var checks = new ArrayList<CheckSpec>();
        faults.forEach((name, classes) -> {
            String version = "fault-" + (checks.size() + 1);
            versions.put(version, classes);
            checks.add(check(
                    Suite.FAULTS,
                    version,
                    words("title.fault", checks.size() + 1),
                    points("fault-points"),
                    settings.words(prefix + "hint." + name).orElseGet(() -> FaultKind.describe(right, classes))));
        });
        if (!checks.isEmpty()) {
            questions.add(question(Suite.FAULTS, words("title.faults"), checks));
        }
        entries.putAll(suite.entries(versions));
        return new ExerciseSpec(
                id,
                settings.words(prefix + "title").orElse(Words.of(id)),
                null,
                List.of(suite.testClass()),
                questions,
                questions.stream().map(QuestionSpec::id).toList(),
                Points.ZERO);
    }

    /** The points are shared out exactly, among steps that each ask for a few more branches. */
    private List<CheckSpec> branches() {
        int total = new BranchCounter(right, suite.targets())
                .forks(new ExecutionDataStore()).stream()
                        .mapToInt(BranchCounter.Fork::total)
                        .sum();
        if (total == 0) {
            throw messages.refusal(settings.at(prefix + "branch-points"), "suite.noBranch");
        }
        long hundredths = points("branch-points").hundredths();
        int steps = (int) Math.min(hundredths, Math.min(total, MOST_STEPS));
        return IntStream.rangeClosed(1, steps)
                .mapToObj(step -> check(
                        Suite.BRANCHES,
                        "branches-" + step,
                        words("title.branch", Math.ceilDiv(step * total, steps), total),
                        new Points(hundredths * step / steps - hundredths * (step - 1) / steps),
                        null))
                .toList();
    }

    /** A check that needs the reference or a faulty version is hidden, and so stays out of handouts. */
    private CheckSpec check(String question, String checkId, Words title, Points points, @Nullable Words hint) {
        String className = suite.testClass().replace('/', '.');
        String key =
                question.equals(Suite.FAULTS) ? "faults" : question.equals(Suite.PASS) ? "target" : "branch-points";
        Location at = settings.at(prefix + key);
        return new CheckSpec(
                id,
                question,
                checkId,
                title,
                points,
                new CheckSpec.TestMethod(Suite.NO_TEST, className, className, checkId, at, 0),
                question.equals(Suite.FAULTS) || versions.containsKey(Suite.RIGHT),
                hint,
                List.of());
    }

    private Points points(String key) {
        return settings.has(prefix + key) ? Points.of(settings.positive(prefix + key)) : Points.of(1);
    }

    /** With its package, or without if that is clear. */
    private String classNamed(String name) {
        List<String> found = right.keySet().stream()
                .filter(known -> ('/' + known).endsWith('/' + name.replace('.', '/')))
                .toList();
        if (found.size() != 1) {
            throw messages.refusal(settings.at(prefix + "target"), "suite.noTarget", name);
        }
        return found.getFirst();
    }

    private List<SourceFile> named(List<SourceFile> sources) {
        return sources.stream().filter(file -> file.name().equals(id + ".java")).toList();
    }

    private static QuestionSpec question(String id, Words title, List<CheckSpec> checks) {
        return new QuestionSpec(id, title, checks, List.of(), Points.ZERO);
    }

    private static Words words(String key, Object... arguments) {
        return Words.of(language -> Messages.of(Suite.class, language).get(key, arguments));
    }
}
