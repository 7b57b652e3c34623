package grader.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import grader.rubric.Rubric;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import grader.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A lab, opened once and then handed on. Sources go by their package, and classes by their internal names. */
public final class Lab {
    private static final int VERSION_LENGTH = 12;

    private final @Nullable Path archive;
    private final SortedMap<String, byte[]> entries;
    private final LabIndex index;
    private final Rubric rubric;
    private @Nullable String version;

    private Lab(@Nullable Path archive, SortedMap<String, byte[]> entries, LabIndex index) {
        this.archive = archive;
        this.entries = entries;
        this.index = index;
        rubric = Rubric.of(index.exercises(), index.declarations(), index.unseenPoints());
    }

    /** A lab that is only in memory. */
    public static Lab of(SortedMap<String, byte[]> entries, LabIndex index) {
        return new Lab(null, entries, index);
    }

    /** Opens what {@link #writeTo} wrote, or a handout's jar. */
    public static Lab read(Path archive) {
        var entries = new TreeMap<String, byte[]>();
        try (var zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith(Section.ROOT) && !entry.isDirectory()) {
                    entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Lab(archive, entries, LabIndex.parse(requireNonNull(entries.remove(LabIndex.ENTRY), "Not a lab")));
    }

    public void writeTo(OutputStream stream) throws IOException {
        var all = new TreeMap<>(entries);
        all.put(LabIndex.ENTRY, index.json());
        var zip = new ZipOutputStream(stream);
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (Map.Entry<String, byte[]> entry : all.entrySet()) {
            zip.putNextEntry(new ZipEntry(entry.getKey()));
            zip.write(entry.getValue());
        }
        zip.finish();
    }

    /** The one file that holds the lab. */
    public Path archive() {
        return requireNonNull(archive, "This lab is only in memory");
    }

    public LabIndex index() {
        return index;
    }

    /** Whether nothing was found that would give wrong marks. */
    public boolean isSound() {
        return index.defects().stream().noneMatch(Defect::blocking);
    }

    public Lab with(LabIndex newIndex) {
        return new Lab(archive, entries, newIndex);
    }

    /** Gives a handout's lab the jars that Maven found for it. */
    public Lab withLibraries(List<Path> all, List<Path> ofStudents) {
        return with(index.withLibraries(
                all.stream().map(Path::toString).toList(),
                ofStudents.stream().map(Path::toString).toList()));
    }

    public Rubric rubric() {
        return rubric;
    }

    public String title(Language language) {
        return index.settings().title().in(language);
    }

    public List<Dependency> dependencies() {
        return index.settings().dependencies();
    }

    public List<Path> libraries() {
        return index.libraries().stream().map(Path::of).toList();
    }

    /** A fingerprint of all that decides a mark: the tool's code, the tests, the given classes and the settings. */
    public synchronized String version() {
        if (version == null) {
            // The title comes from the folder's name by default, and a lab may be moved.
            LabSettings settings = index.settings();
            var all = new ByteArrayOutputStream();
            all.writeBytes(List.of(
                            index.toolVersion(),
                            index.exercises(),
                            settings.dependencies(),
                            settings.allowed(),
                            settings.steps(),
                            settings.releasesHidden())
                    .toString()
                    .getBytes(UTF_8));
            entries.forEach((name, bytes) -> {
                all.writeBytes(name.getBytes(UTF_8));
                all.writeBytes(bytes);
            });
            version = Fingerprint.of(all.toByteArray()).substring(0, VERSION_LENGTH);
        }
        return version;
    }

    /** The classes that students write, with their packages. */
    public List<String> classNames() {
        return classes(Section.DECLARATIONS).keySet().stream()
                .filter(name -> name.equals(ClassLinks.topLevel(name)))
                .map(name -> name.replace('/', '.'))
                .toList();
    }

    /** The student's classes that an exercise is known to use, with their packages. */
    public List<String> classesOf(String exercise) {
        return rubric.exercise(exercise).classes().stream()
                .map(name -> name.replace('/', '.'))
                .toList();
    }

    /** The entries that a handout's jar needs for the visible tests of these exercises, or of all if there is none. */
    public Map<String, byte[]> forStudents(List<String> exercises) {
        return new StudentCopy(this, exercises).entries();
    }

    public List<SourceFile> skeleton(List<String> exercises) {
        return exercises.isEmpty() ? sources(Section.SKELETON) : new StudentCopy(this, exercises).skeleton();
    }

    /** The sources of the tests that call students directly, with their helpers. */
    public List<SourceFile> visibleTests(List<String> exercises) {
        return new StudentCopy(this, exercises).visibleTests();
    }

    public List<SourceFile> givenSources() {
        return sources(Section.GIVEN_SOURCES);
    }

    /** Those that students get. */
    public Map<String, byte[]> resources() {
        return files(Section.RESOURCES, false);
    }

    /** The path, by package, of the source of a test class. */
    public String sourceOf(String testClass) {
        String file = index.files().getOrDefault(testClass, "");
        return testClass.substring(0, testClass.lastIndexOf('/') + 1) + file.substring(file.lastIndexOf('/') + 1);
    }

    /** Visible and hidden alike; a hidden one wins. */
    public SortedMap<String, byte[]> files(Section section) {
        var files = new TreeMap<>(files(section, false));
        files.putAll(files(section, true));
        return files;
    }

    public Map<String, byte[]> files(Section section, boolean hidden) {
        return section.in(entries, hidden);
    }

    public SortedMap<String, byte[]> classes(Section section) {
        return withoutExtension(files(section));
    }

    SortedMap<String, byte[]> classes(Section section, boolean hidden) {
        return withoutExtension(files(section, hidden));
    }

    public List<SourceFile> sources(Section section) {
        return files(section).entrySet().stream()
                .map(file -> new SourceFile(file.getKey(), new String(file.getValue(), UTF_8)))
                .toList();
    }

    private static SortedMap<String, byte[]> withoutExtension(Map<String, byte[]> files) {
        var classes = new TreeMap<String, byte[]>();
        files.forEach((name, bytes) -> classes.put(name.substring(0, name.length() - ".class".length()), bytes));
        return classes;
    }
}
