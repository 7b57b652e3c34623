package grader.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves work that was written in no package, or in another one, to the lab's, with the classes beside it. */
final class Packages {
    private final Map<String, String> moves = new LinkedHashMap<>();
    private final Map<Parsed, String> homes = new HashMap<>();
    private final Set<String> given;
    private final Set<String> classNames = new HashSet<>();

    Packages(Blueprint blueprint, Map<ExpectedClass, Parsed> work, List<Parsed> files) {
        blueprint.classes().forEach(type -> moves.put(type.packageName(), type.packageName()));
        work.forEach((type, file) -> {
            homes.putIfAbsent(file, type.packageName());
            moves.putIfAbsent(file.packageName(), type.packageName());
        });
        blueprint.classes().forEach(type -> moves.putIfAbsent("", type.packageName()));
        given = blueprint.given().keySet();
        given.forEach(name -> classNames.add(name.substring(name.lastIndexOf('/') + 1)));
        files.forEach(file -> file.outline().types().forEach(type -> classNames.add(type.name())));
    }

    /** The package in which that file is compiled. */
    String of(Parsed file) {
        return homes.getOrDefault(file, moves.getOrDefault(file.packageName(), file.packageName()));
    }

    /** Whether a class of that name in that file would be a copy of a given one. */
    boolean isGiven(Parsed file, String className) {
        return given.contains(of(file).isEmpty() ? className : of(file).replace('.', '/') + '/' + className);
    }

    /** Rewrites its package line, and the qualified names of classes that move. */
    void move(Parsed file, Edits edits) {
        Outline outline = file.outline();
        if (!of(file).equals(file.packageName())) {
            String line = of(file).isEmpty() ? "" : "package " + of(file) + ";";
            outline.packageLine().ifPresentOrElse(old -> edits.replace(old, line), () -> edits.insert(0, line));
        }
        moves.forEach((from, to) -> {
            if (!from.isEmpty() && !from.equals(to)) {
                Matcher name = Pattern.compile("(?<![\\p{javaJavaIdentifierPart}.])(" + Pattern.quote(from)
                                + ")\\.(\\*|\\p{javaJavaIdentifierPart}++)")
                        .matcher(outline.code())
                        .region(
                                outline.packageLine().map(Member::end).orElse(0),
                                outline.code().length());
                name.results()
                        .filter(found -> found.group(2).equals("*") || classNames.contains(found.group(2)))
                        .forEach(found -> rename(outline, found, to, edits));
            }
        });
    }

    /** Nothing can be imported from the default package, and nothing needs to be. */
    private static void rename(Outline outline, MatchResult name, String to, Edits edits) {
        if (!to.isEmpty()) {
            edits.replace(name.start(1), name.end(1), to);
            return;
        }
        outline.around(name.start()).stream()
                .filter(outline::isImport)
                .findFirst()
                .ifPresentOrElse(
                        line -> edits.replace(line, ""), () -> edits.replace(name.start(1), name.start(2), ""));
    }
}
