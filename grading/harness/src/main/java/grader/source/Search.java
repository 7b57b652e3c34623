package grader.source;

import static java.util.Comparator.comparing;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The search for one expected class among the submitted files, and what there is to say of it. */
final class Search {
    private final ExpectedClass expected;
    private final Progress progress;
    private final Notes notes;
    private final List<Parsed> versions;
    private final @Nullable Parsed work;
    private @Nullable Failure absence;

    /** @param labClasses the simple names of the classes that the lab expects or gives */
    Search(ExpectedClass expected, Blueprint blueprint, List<Parsed> files, Set<String> labClasses, Notes notes) {
        this.expected = expected;
        this.notes = notes;
        progress = blueprint.progressOf(expected);
        versions = versionsAmong(files, blueprint.classesNamed(expected.simpleName()));
        work = new Candidates(expected, progress, versions, notes).winner().orElse(null);
        String name = expected.simpleName();
        if (work == null && !versions.isEmpty()) {
            absence = Failure.of(Outcome.NOT_GRADED, notes.text("rivals", name, Notes.paths(versions)));
            return;
        }
        Optional<String> document = files.stream()
                .map(Parsed::file)
                .filter(file -> Pasting.isRichText(file.text()) && file.text().contains(name))
                .map(file -> Notes.shown(file.path()))
                .findFirst();
        if (document.isPresent() && (work == null || !progress.isBegun(work))) {
            notes.flag("not-plain-text", document.get());
            absence =
                    work == null ? Failure.of(Outcome.NOT_GRADED, notes.text("not-plain-text", document.get())) : null;
            return;
        }
        if (work == null) {
            absence = Failure.of(
                    Outcome.MISSING_FILE, notes.text(progress.hasSkeleton() ? "missing" : "unwritten", name));
            files.stream()
                    .map(Parsed::file)
                    .filter(file -> file.name().equalsIgnoreCase(name + ".java") && holdsNoText(file))
                    .forEach(file -> notes.flag("blank-file", Notes.shown(file.path())));
        }
        if (work == null || (files.size() > 1 || work.outline().allTypes().count() > 1) && !progress.isBegun(work)) {
            Lookalike.of(expected, progress, files, labClasses).ifPresent(this::misnamed);
        }
    }

    Optional<Parsed> work() {
        return Optional.ofNullable(work);
    }

    /** Why there is no file to grade, if there is none. */
    Optional<Failure> absence() {
        return Optional.ofNullable(absence);
    }

    /** Whether the class of that name in that file is meant as this one. */
    boolean isVersion(Parsed file) {
        return versions.contains(file);
    }

    boolean foundOnlySkeleton() {
        return work != null && progress.isSkeleton(work);
    }

    Notes notes() {
        return notes;
    }

    private List<Parsed> versionsAmong(List<Parsed> files, List<ExpectedClass> namesakes) {
        List<Parsed> declaring = files.stream()
                .filter(file -> file.outline().type(expected.simpleName()).isPresent())
                .filter(file -> namesakes.size() == 1 || likeliest(namesakes, file) == expected)
                .toList();
        boolean isInPlace =
                declaring.stream().anyMatch(file -> file.packageName().equals(expected.packageName()));
        return declaring.stream()
                .filter(file -> !isInPlace || !isImportedFromElsewhere(file, files))
                .toList();
    }

    private static ExpectedClass likeliest(List<ExpectedClass> namesakes, Parsed file) {
        return namesakes.stream()
                .max(comparing((ExpectedClass type) -> type.packageName().equals(file.packageName()))
                        .thenComparing(type -> lastName(type.packageName()).equals(lastName(file.packageName())))
                        .thenComparing(type -> file.folder().endsWith(lastName(type.packageName()) + "/"))
                        .thenComparing(type -> type.members().stream()
                                .filter(member -> file.outline().words().contains(member.name()))
                                .count()))
                .orElseThrow();
    }

    /** A helper of the student's, in a package of their own, may have the name of one of the lab's classes. */
    private boolean isImportedFromElsewhere(Parsed file, List<Parsed> files) {
        String fullName = file.packageName() + '.' + expected.simpleName();
        return !file.packageName().isEmpty()
                && !file.packageName().equals(expected.packageName())
                && files.stream()
                        .anyMatch(user -> user.packageName().equals(expected.packageName())
                                && user.outline().code().contains(fullName));
    }

    private static String lastName(String packageName) {
        return packageName.substring(packageName.lastIndexOf('.') + 1);
    }

    /** An upload that failed, or a document under a Java file's name. */
    private static boolean holdsNoText(SourceFile file) {
        return file.text().isBlank() || file.text().indexOf('\0') >= 0;
    }

    private void misnamed(Lookalike other) {
        Parsed file = other.file();
        String name = expected.simpleName();
        String found = Notes.shown(other.type().name());
        boolean isNested = other.isNamed(expected);
        notes.flag(isNested ? "nested-class" : "misnamed-class", name, found, Notes.shown(file.path()));
        if (work == null) {
            var place =
                    new Location(file.path(), file.outline().lineAt(other.type().start()));
            absence = isNested
                    ? Failure.of(Outcome.WRONG_DECLARATION, notes.text("nested", name))
                            .at(place)
                    : Failure.of(Outcome.WRONG_DECLARATION, notes.text("misnamed", name, found))
                            .comparing("class " + name, "class " + found)
                            .at(place);
        }
    }
}
