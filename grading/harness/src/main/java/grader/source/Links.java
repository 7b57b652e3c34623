package grader.source;

import static java.util.Comparator.comparing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which submitted files a file uses, going by the class names that it mentions. */
final class Links {
    private final Packages packages;
    private final Map<ExpectedClass, Parsed> work;
    private final Map<String, List<Parsed>> declaring = new HashMap<>();
    private final Map<Parsed, Set<Parsed>> used = new HashMap<>();

    /** @param classes the top-level classes of each file that may be compiled */
    Links(Map<Parsed, List<Member>> classes, Packages packages, Map<ExpectedClass, Parsed> work) {
        this.packages = packages;
        this.work = work;
        classes.forEach((file, types) -> types.forEach(type -> declaring
                .computeIfAbsent(type.name(), name -> new ArrayList<>())
                .add(file)));
    }

    /** These files and all that they use, never through the ones that are left out. */
    Set<Parsed> closure(Collection<Parsed> roots, Set<Parsed> leftOut) {
        var closure = new LinkedHashSet<Parsed>();
        for (var queue = new ArrayDeque<>(roots); !queue.isEmpty(); ) {
            Parsed file = queue.remove();
            if (!leftOut.contains(file) && closure.add(file)) {
                queue.addAll(usedBy(file));
            }
        }
        return closure;
    }

    /** Whether, compiled with the others, each file would still meet only the classes that it uses. */
    boolean canShareCompilation(Set<Parsed> files) {
        return files.stream()
                .allMatch(file -> file.outline().words().stream()
                        .filter(declaring::containsKey)
                        .flatMap(word -> declaring.getOrDefault(word, List.of()).stream()
                                .filter(other -> !holdsExpected(other, word)))
                        .allMatch(other -> other.equals(file)
                                || !files.contains(other)
                                || usedBy(file).contains(other)));
    }

    private Set<Parsed> usedBy(Parsed file) {
        return used.computeIfAbsent(file, user -> {
            var found = new LinkedHashSet<Parsed>();
            Set<String> own = user.outline().typeNames();
            for (String word : user.outline().words()) {
                List<Parsed> candidates = declaring.getOrDefault(word, List.of());
                if (!candidates.isEmpty() && !own.contains(word)) {
                    resolve(user, word, candidates).ifPresent(found::add);
                }
                candidates.stream()
                        .filter(other ->
                                !other.packageName().equals(user.packageName()) && isNamedInFull(user, other, word))
                        .filter(other -> own.contains(word) || holdsExpected(other, word))
                        .forEach(found::add);
            }
            return found;
        });
    }

    /** Whether that file names such a class, which is neither its own nor the JDK's. */
    static boolean mayMean(Parsed user, String name) {
        return user.outline().words().contains(name)
                && !user.outline().typeNames().contains(name)
                && !isInJdk(name, user.outline().imports());
    }

    static boolean isInJdk(String name, List<String> imports) {
        return Stream.concat(Stream.of("java.lang.*"), imports.stream())
                .flatMap(imported -> imported.equals("modulejava.base")
                        ? Stream.of("java.util.*", "java.io.*")
                        : Stream.of(imported))
                .filter(imported ->
                        imported.startsWith("java") && (imported.endsWith(".*") || imported.endsWith('.' + name)))
                .map(imported -> imported.replace('.', '/').replace("*", name) + ".class")
                .anyMatch(path -> ClassLoader.getPlatformClassLoader().getResource(path) != null);
    }

    private boolean holdsExpected(Parsed file, String name) {
        return work.entrySet().stream()
                .anyMatch(found ->
                        found.getValue() == file && found.getKey().simpleName().equals(name));
    }

    private Optional<Parsed> resolve(Parsed user, String name, List<Parsed> candidates) {
        if (candidates.size() == 1 && holdsExpected(candidates.getFirst(), name)) {
            return Optional.of(candidates.getFirst());
        }
        List<String> imports = user.outline().imports();
        boolean isImported = imports.stream().anyMatch(imported -> imported.endsWith('.' + name));
        boolean isInJdk = isInJdk(name, imports);
        return candidates.stream()
                .filter(file -> isNamedInFull(user, file, name)
                        || (!isImported && isInScope(user, file, imports) && (!isInJdk || isBeside(user, file))))
                .min(comparing((Parsed file) -> !isNamedInFull(user, file, name))
                        .thenComparing(file -> !file.packageName().equals(user.packageName()))
                        .thenComparing(file -> -sharedFolders(user, file))
                        .thenComparing(file -> file.folder().length())
                        .thenComparing(file -> !file.file().name().equals(name + ".java")));
    }

    private static boolean isNamedInFull(Parsed user, Parsed file, String name) {
        return !file.packageName().isEmpty() && user.outline().code().contains(file.packageName() + '.' + name);
    }

    private boolean isInScope(Parsed user, Parsed file, List<String> imports) {
        return packages.of(file).equals(packages.of(user)) || imports.contains(file.packageName() + ".*");
    }

    /** Only there does a student's own {@code List} hide the JDK's: elsewhere it belongs to some other program. */
    private static boolean isBeside(Parsed user, Parsed file) {
        return file.folder().equals(user.folder()) && file.packageName().equals(user.packageName());
    }

    private static int sharedFolders(Parsed one, Parsed other) {
        String[] folders = one.folder().split("/");
        int mismatch = Arrays.mismatch(folders, other.folder().split("/"));
        return mismatch < 0 ? folders.length : mismatch;
    }
}
