package grader.author;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import grader.lab.ClassLinks;
import grader.lab.LabWords;
import grader.lab.Section;
import grader.results.Location;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of a lab's folder, sorted by their part in it. Paths are from the folder, with {@code /}. */
final class LabFiles {
    static final String SETTINGS = "lab.properties";

    private static final String REFERENCE = "reference/";
    private static final String TEMPLATE = "student-template/";
    private static final String TESTS = "tests/";
    private static final String GIVEN = "tests/given/";
    private static final String HIDDEN = "tests/hidden/";
    private static final String RESOURCE = "tests/(hidden/)?(src/\\w+/)?resources/.*";
    private static final long MAX_BYTES = 64L << 20;
    private static final int MAX_FILES = 10_000;
    private static final Pattern PACKAGE = Pattern.compile("(?mU)^\\s*package\\s+([\\w.]+)\\s*;");
    private static final Pattern USES_JUNIT = Pattern.compile("(?m)^\\s*import\\s+(static\\s+)?org\\.junit\\.");

    private final String name;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private @Nullable List<SourceFile> sources;
    private List<String> suites = List.of();
    private long bytes;

    private LabFiles(String name) {
        this.name = name;
    }

    static LabFiles read(Path folder, AuthorMessages messages) throws IOException {
        for (String part : List.of(REFERENCE, TESTS)) {
            if (!Files.isDirectory(folder.resolve(part))) {
                throw messages.refusal("notALab", folder.toAbsolutePath().normalize(), part);
            }
        }
        Path root = folder.toRealPath();
        var lab = new LabFiles(String.valueOf(root.getFileName()));
        for (String part : List.of(REFERENCE, TEMPLATE, TESTS, SETTINGS)) {
            if (Files.exists(root.resolve(part))) {
                lab.collect(root, root.resolve(part), messages);
            }
        }
        var settings = new SettingsFile(lab, messages);
        lab.suites = settings.namesAfter(SettingsFile.SUITE);
        for (String key : lab.suites.stream()
                .map(id -> SettingsFile.SUITE + id + ".faults")
                .toList()) {
            for (String typed :
                    settings.list(key).filter(not(SuiteFaults.PIT::equals)).toList()) {
                String faults = SettingsFile.asFolder(typed);
                // In one of the lab's other parts, the versions would be compiled with it, or handed out.
                if (!faults.matches("(?U)(\\w[\\w.-]*/)+")
                        || Stream.of(REFERENCE, TEMPLATE, TESTS).anyMatch(faults::startsWith)
                        || !Files.isDirectory(root.resolve(faults))) {
                    throw messages.refusal(settings.at(key), "suite.folder", typed);
                }
                lab.collect(root, root.resolve(faults), messages);
            }
        }
        return lab;
    }

    /** Where a source belongs by its package, wherever it lies. */
    static String pathByPackage(SourceFile file) {
        Matcher declared = PACKAGE.matcher(file.text());
        return (declared.find() ? declared.group(1).replace('.', '/') + '/' : "") + file.name();
    }

    static boolean isHidden(String path) {
        return path.startsWith(HIDDEN);
    }

    String name() {
        return name;
    }

    String fingerprint() {
        var all = new StringBuilder(name);
        files.forEach((path, content) -> all.append('\0').append(path).append(Fingerprint.of(content)));
        return all.toString();
    }

    Optional<SourceFile> settings() {
        return Optional.ofNullable(files.get(SETTINGS)).map(content -> SourceFile.decode(SETTINGS, content));
    }

    List<SourceFile> given() {
        return sourcesIn(GIVEN).toList();
    }

    List<SourceFile> tests() {
        return sourcesIn(TESTS).filter(file -> !file.path().startsWith(GIVEN)).toList();
    }

    List<SourceFile> skeleton() {
        return programIn(TEMPLATE);
    }

    /** The reference, with the classes that it or the tests use, and that only the skeleton has as nobody changes them. */
    List<SourceFile> solution() {
        var solution = new ArrayList<>(programIn(REFERENCE));
        Set<String> present = solution.stream().map(LabFiles::pathByPackage).collect(toSet());
        var others = new ArrayList<>(skeleton());
        others.removeIf(file -> present.contains(pathByPackage(file)));
        while (!others.isEmpty()) {
            List<SourceFile> users =
                    Stream.concat(solution.stream(), sourcesIn(TESTS)).toList();
            Set<String> words = ClassLinks.words(users);
            List<SourceFile> used = others.stream()
                    .filter(file -> words.contains(className(file)) && !declares(users, className(file)))
                    .toList();
            solution.addAll(used);
            if (!others.removeAll(used)) {
                break;
            }
        }
        return solution;
    }

    /** The simple names of the test classes that students write. */
    List<String> suites() {
        return suites;
    }

    /** The instructor's version of those, with their helpers. */
    List<SourceFile> referenceTests() {
        return ownTestsIn(REFERENCE);
    }

    List<SourceFile> skeletonTests() {
        return ownTestsIn(TEMPLATE);
    }

    /** The reference, as a student would hand it in. */
    List<SourceFile> submittedReference() {
        return Stream.concat(solution().stream(), referenceTests().stream()).toList();
    }

    private List<SourceFile> ownTestsIn(String folder) {
        return sourcesIn(folder)
                .filter(file -> !suites.isEmpty() && isOwnTest(file))
                .toList();
    }

    private boolean isOwnTest(SourceFile file) {
        return file.path().contains("/src/test/")
                || USES_JUNIT.matcher(file.text()).find()
                || suites.contains(className(file));
    }

    /** The other files of the tests, by their place in the archive. */
    Map<String, byte[]> dataEntries(AuthorMessages messages) {
        var entries = new TreeMap<String, byte[]>();
        var resources = new HashMap<String, String>();
        files.forEach((path, content) -> {
            if (!path.startsWith(TESTS) || isSource(path) || path.endsWith("/pom.xml")) {
                return;
            }
            String inside = path.replaceFirst("^tests/(.*?/)??(resources|src/\\w+/java)/|^tests/(hidden/|given/)?", "");
            if (path.endsWith("/junit-platform.properties") || LabWords.isFile(path)) {
                SettingsFile.parse(SourceFile.decode(path, content), messages);
            }
            if (LabWords.isFile(path)) {
                entries.put(
                        Section.WORDS.folder(isHidden(path)) + besideSources(path, inside),
                        SourceFile.decode(path, content).text().getBytes(UTF_8));
            }
            // Among the resources, a file of messages may well be one that programs read.
            if (!LabWords.isFile(path) || path.matches(RESOURCE)) {
                String other = resources.put(inside, path);
                if (other != null) {
                    throw messages.refusal(new Location(path, 1), "sameName", other);
                }
                entries.put(Section.RESOURCES.folder(isHidden(path)) + inside, content);
            }
        });
        return entries;
    }

    /** Words belong to the package of the tests beside them. */
    private String besideSources(String path, String otherwise) {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        return tests().stream()
                .filter(file -> file.path().equals(folder + file.name()))
                .findFirst()
                .map(file -> pathByPackage(file).replace(file.name(), "") + path.substring(folder.length()))
                .orElse(otherwise);
    }

    /** Without its own tests, and without copies of the given classes. */
    private List<SourceFile> programIn(String folder) {
        Set<String> given = given().stream().map(LabFiles::pathByPackage).collect(toSet());
        return sourcesIn(folder)
                .filter(not(this::isOwnTest))
                .filter(file -> !given.contains(pathByPackage(file)))
                .toList();
    }

    Stream<SourceFile> sourcesIn(String folder) {
        if (sources == null) {
            sources = files.entrySet().stream()
                    .filter(file -> isSource(file.getKey()) && !file.getKey().endsWith("-info.java"))
                    .map(file -> SourceFile.decode(file.getKey(), file.getValue()))
                    .toList();
        }
        return sources.stream().filter(file -> file.path().startsWith(folder));
    }

    private static boolean isSource(String path) {
        return SourceFile.isJava(path) && !path.matches(RESOURCE);
    }

    private static String className(SourceFile file) {
        return file.name().substring(0, file.name().lastIndexOf('.'));
    }

    private static boolean declares(List<SourceFile> sources, String type) {
        Pattern declaration =
                Pattern.compile("\\b(class|interface|enum|record)\\s+" + Pattern.quote(type) + "\\b[^.;\\n]*\\{");
        return sources.stream()
                .anyMatch(file -> declaration.matcher(file.text()).find());
    }

    private void collect(Path root, Path start, AuthorMessages messages) throws IOException {
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                String last = String.valueOf(folder.getFileName());
                boolean isBuilt = last.equals("target")
                        && Stream.of("pom.xml", "src")
                                .anyMatch(sibling -> Files.exists(folder.resolveSibling(sibling)));
                return isBuilt || last.startsWith(".") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                String path = root.relativize(file).toString().replace(File.separatorChar, '/');
                boolean counts = path.equals(SETTINGS)
                        || SourceFile.isJava(path)
                        || (path.startsWith(TESTS) && !path.matches(".*\\.(class|iml)"));
                if (counts && attributes.isRegularFile() && !path.contains("/.")) {
                    bytes += attributes.size();
                    if (bytes > MAX_BYTES || files.size() == MAX_FILES) {
                        throw messages.refusal("tooLarge", path, MAX_BYTES >> 20, MAX_FILES);
                    }
                    files.put(path, Files.readAllBytes(file));
                }
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
