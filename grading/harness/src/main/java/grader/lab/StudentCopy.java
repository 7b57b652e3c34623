package grader.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The part of a lab that goes into a handout: the visible tests of some exercises, and what these need. */
final class StudentCopy {
    private final Lab lab;
    private final Rubric rubric;
    private final Set<String> testClasses;

    StudentCopy(Lab lab, List<String> exercises) {
        this.lab = lab;
        Rubric visible = lab.rubric().only(exercises).keeping(check -> !check.hidden());
        Map<String, byte[]> tests = lab.classes(Section.TEST_CLASSES, false);
        Set<String> used = visible.lab().stream()
                .flatMap(exercise -> exercise.classes().stream())
                .collect(toSet());
        List<Declaration> declarations = visible.declarations().stream()
                .filter(declaration ->
                        used.contains(ClassLinks.topLevel(declaration.target().owner())))
                .filter(declaration -> declaration.standIn() == null
                        || tests.containsKey(internal(declaration.standIn().className())))
                .toList();
        rubric = Rubric.of(visible.lab(), declarations, visible.unseenPoints());
        testClasses = wholeFiles(roots(tests.keySet()), tests);
    }

    Map<String, byte[]> entries() {
        var entries = new TreeMap<String, byte[]>();
        Map<String, byte[]> tests = new TreeMap<>(lab.classes(Section.TEST_CLASSES, false));
        tests.keySet().retainAll(testClasses);
        putClasses(entries, Section.TEST_CLASSES, tests);
        putSources(entries, Section.TEST_SOURCES, visibleTests());
        putClasses(entries, Section.GIVEN_CLASSES, lab.classes(Section.GIVEN_CLASSES));
        putSources(entries, Section.GIVEN_SOURCES, lab.givenSources());
        putSources(entries, Section.SKELETON, skeleton());
        lab.files(Section.RESOURCES, false)
                .forEach((name, bytes) -> entries.put(Section.RESOURCES.folder(false) + name, bytes));
        lab.files(Section.SUITES, false).forEach((name, bytes) -> {
            if (rubric.lab().stream().anyMatch(exercise -> name.startsWith(exercise.id() + '/'))) {
                entries.put(Section.SUITES.folder(false) + name, bytes);
            }
        });
        lab.files(Section.WORDS, false).forEach((name, bytes) -> {
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            if (testClasses.stream().anyMatch(type -> type.startsWith(folder))) {
                entries.put(Section.WORDS.folder(false) + name, bytes);
            }
        });
        tests.putAll(lab.classes(Section.GIVEN_CLASSES));
        List<SourceFile> sources = Stream.concat(visibleTests().stream(), lab.givenSources().stream())
                .toList();
        putClasses(
                entries,
                Section.DECLARATIONS,
                new PublicFace(lab.classes(Section.DECLARATIONS), tests, sources, skeleton(), rubric.declarations())
                        .classes());
        entries.put(LabIndex.ENTRY, index().json());
        return entries;
    }

    /** Without the classes that only other exercises use. */
    List<SourceFile> skeleton() {
        Set<String> others = lab.rubric().lab().stream()
                .filter(exercise -> exercise.checks().anyMatch(check -> !check.hidden()))
                .flatMap(exercise -> exercise.classes().stream())
                .collect(toCollection(HashSet::new));
        rubric.lab().forEach(exercise -> exercise.classes().forEach(others::remove));
        return lab.sources(Section.SKELETON).stream()
                .filter(file -> !others.contains(file.path().replaceFirst("\\.java$", "")))
                .toList();
    }

    List<SourceFile> visibleTests() {
        Set<String> paths = testClasses.stream().map(lab::sourceOf).collect(toSet());
        return lab.sources(Section.TEST_SOURCES).stream()
                .filter(file -> paths.contains(file.path()))
                .toList();
    }

    private List<String> roots(Set<String> visibleTests) {
        var roots = new ArrayList<String>();
        for (ExerciseSpec exercise : rubric.lab()) {
            exercise.checks().forEach(check -> roots.add(check.test().selected()));
            exercise.questions().stream()
                    .flatMap(question -> question.mistakes().stream())
                    .forEach(mistake -> roots.add(mistake.method().className()));
            Optional.ofNullable(exercise.view()).ifPresent(roots::add);
        }
        rubric.declarations().stream()
                .flatMap(declaration -> Stream.ofNullable(declaration.standIn()))
                .forEach(standIn -> roots.add(standIn.className()));
        return roots.stream()
                .map(StudentCopy::internal)
                .filter(visibleTests::contains)
                .toList();
    }

    /** A source file goes whole, so its other classes come too, and what they use. */
    private Set<String> wholeFiles(Collection<String> roots, Map<String, byte[]> tests) {
        Set<String> reached = ClassLinks.closure(roots, tests);
        Set<String> files = reached.stream().map(lab::sourceOf).collect(toSet());
        List<String> whole = tests.keySet().stream()
                .filter(name -> files.contains(lab.sourceOf(name)))
                .toList();
        return whole.size() == reached.size() ? reached : wholeFiles(whole, tests);
    }

    private LabIndex index() {
        LabIndex whole = lab.index();
        var files = new TreeMap<>(whole.files());
        files.keySet().retainAll(testClasses);
        var viewClasses = new TreeSet<>(whole.viewClasses());
        viewClasses.retainAll(testClasses);
        var longer = new HashMap<>(whole.settings().longer());
        longer.keySet().retainAll(rubric.checks().stream().map(CheckSpec::key).toList());
        return new LabIndex(
                rubric.lab(),
                rubric.declarations(),
                rubric.unseenPoints(),
                whole.settings().withLonger(longer),
                files,
                viewClasses,
                List.of(),
                List.of(),
                List.of(),
                whole.toolVersion());
    }

    private static void putClasses(Map<String, byte[]> entries, Section section, Map<String, byte[]> classes) {
        classes.forEach((name, bytes) -> entries.put(section.folder(false) + name + ".class", bytes));
    }

    private static void putSources(Map<String, byte[]> entries, Section section, List<SourceFile> sources) {
        sources.forEach(file ->
                entries.put(section.folder(false) + file.path(), file.text().getBytes(UTF_8)));
    }

    private static String internal(String className) {
        return className.replace('.', '/');
    }
}
