package grader.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import grader.lab.ClassLinks;
import grader.lab.Dependency;
import grader.lab.JUnitPlatform;
import grader.lab.Lab;
import grader.lab.LabIndex;
import grader.lab.LabLoader;
import grader.lab.LabSettings;
import grader.lab.LabWords;
import grader.lab.PublicFace;
import grader.lab.Section;
import grader.results.Location;
import grader.results.Points;
import grader.rubric.ExerciseSpec;
import grader.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts together the archive of a lab from its files. */
final class LabBuilder {
    private final LabFiles files;
    private final AuthorMessages messages;
    private final SortedMap<String, byte[]> entries = new TreeMap<>();

    /** A lab that has not been tried yet, and the solution to try it on. */
    record Draft(Lab lab, List<SourceFile> solution) {}

    LabBuilder(LabFiles files, AuthorMessages messages) {
        this.files = files;
        this.messages = messages;
    }

    Draft build(String toolVersion) throws IOException {
        var settingsFile = new SettingsFile(files, messages);
        List<SourceFile> solution = files.solution();
        if (files.suites().isEmpty() && (files.tests().isEmpty() || solution.isEmpty())) {
            throw messages.refusal("noSource", solution.isEmpty() ? "reference" : "tests");
        }
        Libraries libraries = Libraries.resolve(settingsFile, messages);
        LabClasses compiled = LabClasses.compile(
                Stream.of(solution, files.given(), files.tests())
                        .flatMap(List::stream)
                        .toList(),
                libraries.all(),
                messages);
        SortedMap<String, byte[]> tests = compiled.of(files.tests());
        SortedMap<String, byte[]> given = compiled.of(files.given());
        requireNoUseOfHidden(compiled);
        requireOwnPaths();
        LabSettings settings = settingsFile.settings(impliedBy(tests));
        entries.putAll(files.dataEntries(messages));
        try (var loader = new LabLoader(libraries.all(), compiled.classes(), Map.of())) {
            var found = new TestFinder(
                    compiled, tests.keySet(), loader, settings.dependencies(), Section.RESOURCES.in(entries, false));
            var annotations = new Annotated(found, compiled, compiled.of(solution), given.keySet(), words(), messages);
            SortedMap<String, byte[]> declarations = declarationsOf(solution, compiled, annotations);
            var exercises = new ArrayList<ExerciseSpec>();
            if (files.suites().isEmpty() || !found.tests().isEmpty()) {
                exercises.addAll(
                        new RubricReader(found, annotations, compiled, declarations.keySet(), messages).exercises());
            }
            addFromSettings(exercises, settingsFile, compiled, libraries);
            var viewClasses = new TreeSet<>(ClassLinks.closure(annotations.classesBesideViews(), tests));
            store(compiled, tests, viewClasses);
            putClasses(Section.GIVEN_CLASSES, given);
            putClasses(Section.DECLARATIONS, declarations);
            byPackage(files.given()).forEach(file -> put(Section.GIVEN_SOURCES, false, file));
            byPackage(files.skeleton()).forEach(file -> put(Section.SKELETON, false, file));
            var index = new LabIndex(
                    exercises,
                    annotations.declarations(),
                    Points.ZERO,
                    settings,
                    originsOf(tests.keySet(), compiled),
                    viewClasses,
                    names(libraries.all()),
                    names(libraries.ofStudents()),
                    found.defects(),
                    toolVersion);
            return new Draft(Lab.of(entries, index), files.submittedReference());
        }
    }

    private SortedMap<String, byte[]> declarationsOf(
            List<SourceFile> solution, LabClasses compiled, Annotated annotations) {
        List<SourceFile> users =
                Stream.concat(files.tests().stream(), files.given().stream()).toList();
        return new PublicFace(
                        compiled.of(solution),
                        compiled.of(users),
                        users,
                        byPackage(files.skeleton()),
                        annotations.declarations())
                .classes();
    }

    /** The students' own tests, then the questions by hand. */
    private void addFromSettings(
            List<ExerciseSpec> exercises, SettingsFile settings, LabClasses compiled, Libraries libraries)
            throws IOException {
        for (String id : files.suites()) {
            var suite = new SuiteReader(id, files, settings, compiled, messages);
            exercises.add(suite.exercise(exercises, libraries.all(), entries));
        }
        settings.byHand().ifPresent(exercises::add);
    }

    private static SortedMap<String, String> originsOf(Set<String> tests, LabClasses compiled) {
        var origins = new TreeMap<String, String>();
        tests.forEach(name -> origins.put(name, compiled.originOf(name).path()));
        return origins;
    }

    private void putClasses(Section section, Map<String, byte[]> classes) {
        classes.forEach((name, bytes) -> entries.put(section.folder(false) + name + ".class", bytes));
    }

    /** Only the tests that call students directly may have to be compiled again, so only they keep their sources. */
    private void store(LabClasses compiled, SortedMap<String, byte[]> tests, Set<String> viewClasses) {
        tests.forEach((name, bytes) -> entries.put(
                Section.TEST_CLASSES.folder(
                                LabFiles.isHidden(compiled.originOf(name).path())) + name + ".class",
                bytes));
        List<String> direct = tests.keySet().stream()
                .filter(name -> !viewClasses.contains(name))
                .toList();
        for (String name : ClassLinks.closure(direct, tests)) {
            SourceFile source = compiled.originOf(name);
            put(
                    Section.TEST_SOURCES,
                    LabFiles.isHidden(source.path()),
                    byPackage(List.of(source)).getFirst());
        }
    }

    /** Sources are kept by their packages, where a hidden one must not take the place of one that students get. */
    private void requireOwnPaths() {
        var byPath = new HashMap<String, SourceFile>();
        for (SourceFile test : files.tests()) {
            SourceFile other = byPath.put(LabFiles.pathByPackage(test), test);
            if (other != null) {
                throw messages.refusal(new Location(test.path(), 1), "sameName", other.path());
            }
        }
    }

    private void requireNoUseOfHidden(LabClasses compiled) {
        Set<String> hidden = compiled.of(files.tests().stream()
                        .filter(file -> LabFiles.isHidden(file.path()))
                        .toList())
                .keySet();
        compiled.classes().forEach((name, bytes) -> {
            if (!hidden.isEmpty() && !hidden.contains(name)) {
                ClassLinks.among(hidden, bytes).stream().findFirst().ifPresent(used -> {
                    SourceFile user = compiled.originOf(name);
                    String simple = ClassLinks.simpleName(used);
                    int line = 1
                            + (int) user.text()
                                    .lines()
                                    .takeWhile(text -> !text.contains(simple))
                                    .count();
                    throw messages.refusal(new Location(user.path(), line), "usesHidden", simple);
                });
            }
        });
    }

    private static List<Dependency> impliedBy(Map<String, byte[]> tests) {
        Predicate<Set<String>> isUsed = types -> tests.values().stream()
                .anyMatch(test -> !ClassLinks.among(types, test).isEmpty());
        var implied = new ArrayList<Dependency>();
        if (isUsed.test(Set.of("org/hamcrest/Matcher"))) {
            implied.add(new Dependency("org.hamcrest", "hamcrest", "3.0", false));
        }
        if (isUsed.test(Set.of("org/junit/Test", "junit/framework/TestCase"))) {
            implied.add(new Dependency("org.junit.vintage", JUnitPlatform.VINTAGE, JUnitPlatform.VERSION, false));
        }
        return implied;
    }

    private LabWords words() {
        return new LabWords(Stream.of(false, true)
                .map(hidden -> Section.WORDS.in(entries, hidden))
                .toList());
    }

    private void put(Section section, boolean hidden, SourceFile file) {
        entries.put(section.folder(hidden) + file.path(), file.text().getBytes(UTF_8));
    }

    private static List<SourceFile> byPackage(List<SourceFile> sources) {
        return sources.stream()
                .map(file -> new SourceFile(LabFiles.pathByPackage(file), file.text()))
                .toList();
    }

    private static List<String> names(List<Path> jars) {
        return jars.stream().map(Path::toString).toList();
    }
}
