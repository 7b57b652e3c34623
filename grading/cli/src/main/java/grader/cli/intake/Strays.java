package grader.cli.intake;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Looks for work in the files of a submission that are not Java. Classes are named in lower case, without their package.
 */
final class Strays {
    private static final Pattern DECLARATION = Pattern.compile(
            "\\b(?:class|interface|enum|record)[\\s\\h]++([\\p{L}\\d_]++)[\\p{L}\\d_\\s\\h,.<>\\[\\]()&;?]{0,200}+\\{");

    /** Tools and handouts quote code in these, so they count only for a class that has no Java file. */
    private static final Set<String> QUOTING = Set.of("md", "html", "htm");

    /** The assignment's own text, like a README, shows classes that the student may not have written. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?iu)sujet|[eé]nonc[eé]|consigne|subject|statement|instructions|handout");

    /** These could hold any class, and we cannot look. */
    private static final Set<String> OPAQUE = Set.of("pdf", "doc", "pages");

    /** A file that is flagged if one of these classes has no Java file. */
    private record Suspect(String path, Remark remark, Set<String> classes) {}

    private final UploadRemarks remarks;
    private final Documents documents;
    private final Set<String> askedFor;
    private final List<Suspect> suspects = new ArrayList<>();

    Strays(UploadRemarks remarks, Documents documents, Collection<String> classNames) {
        this.remarks = remarks;
        this.documents = documents;
        this.askedFor = classNames.stream()
                .map(name -> name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT))
                .collect(toSet());
    }

    /** A class file, a picture or a backup: its name is all that we have. */
    void noteName(String name, String path) {
        String stem = FileNames.stem(name);
        if (askedFor.contains(stem)) {
            suspects.add(new Suspect(path, Remark.NO_SOURCE, Set.of(stem)));
        }
    }

    /** A file that could hold, or lead to, any class. */
    void noteAnyClass(String path) {
        suspects.add(new Suspect(path, Remark.NO_SOURCE, askedFor));
    }

    void examine(Item item, String path) {
        if (FileNames.isReadme(item.name()) || ASSIGNMENT.matcher(item.name()).find()) {
            return;
        }
        String extension = FileNames.extension(item.name());
        noteName(item.name(), path);
        if (OPAQUE.contains(extension) && askedFor.contains(FileNames.stem(item.name()))) {
            remarks.add(Remark.NOT_JAVA, path);
        } else if (OPAQUE.contains(extension)) {
            noteAnyClass(path);
        } else if (Documents.isReadable(item.name())) {
            Set<String> declared = declaredIn(documents.text(item));
            declared.removeIf(name -> !askedFor.contains(name) && !name.equals(FileNames.stem(item.name())));
            // Moodle saves the answer that a student typed as onlinetext.html.
            boolean quotes = QUOTING.contains(extension) && !item.name().endsWith("onlinetext.html");
            if (quotes) {
                suspects.add(new Suspect(path, Remark.NOT_JAVA, declared));
            } else if (!declared.isEmpty()) {
                remarks.add(Remark.NOT_JAVA, path);
            }
        }
    }

    /** Flags the files that may be all that there is of a class. */
    void conclude(List<SourceFile> files) {
        if (suspects.isEmpty() || files.isEmpty()) {
            return;
        }
        Set<String> written = written(files);
        suspects.stream()
                .filter(suspect -> !remarks.names(Remark.NOT_JAVA, suspect.path))
                .filter(suspect -> !written.containsAll(suspect.classes))
                .forEach(suspect -> remarks.add(suspect.remark, suspect.path));
    }

    boolean lacksAClass(List<SourceFile> files) {
        return !written(files).containsAll(askedFor);
    }

    private static Set<String> written(List<SourceFile> files) {
        var written = new HashSet<String>();
        for (SourceFile file : files) {
            written.add(FileNames.stem(file.name()));
            written.addAll(declaredIn(file.text()));
        }
        return written;
    }

    private static Set<String> declaredIn(String text) {
        return DECLARATION
                .matcher(text)
                .results()
                .map(declaration -> declaration.group(1).toLowerCase(Locale.ROOT))
                .collect(toCollection(HashSet::new));
    }
}
