package grader.source;

import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves work that was written in no package, or in another one, to the lab's, with the classes beside it. */
final class Packages {
    private final Map<String, String> moves = new LinkedHashMap<>();
    private final Map<Parsed, String> homes = new HashMap<>();
    private final Set<String> given = new HashSet<>();
    private final Set<String> classNames = new HashSet<>();

    Packages(Rubric rubric, Map<ExerciseSpec, Parsed> work, List<Parsed> files) {
        rubric.withNeeded().forEach(exercise -> moves.put(exercise.packageName(), exercise.packageName()));
        work.forEach((exercise, file) -> {
            homes.putIfAbsent(file, exercise.packageName());
            moves.putIfAbsent(file.packageName(), exercise.packageName());
        });
        rubric.withNeeded().forEach(exercise -> moves.putIfAbsent("", exercise.packageName()));
        for (Class<?> type : rubric.given()) {
            given.add(type.getName());
            classNames.add(type.getSimpleName());
        }
        files.forEach(file -> file.outline().types().forEach(type -> classNames.add(type.name())));
    }

    /** The package in which that file is compiled. */
    String of(Parsed file) {
        return homes.getOrDefault(file, moves.getOrDefault(file.packageName(), file.packageName()));
    }

    /** Whether a class of that name in that file would be a copy of a given one. */
    boolean isGiven(Parsed file, String className) {
        return given.contains(of(file) + '.' + className);
    }

    /** Rewrites its package line, and the qualified names of classes that move. */
    void move(Parsed file, Edits edits) {
        Outline outline = file.outline();
        if (!of(file).equals(file.packageName())) {
            String line = "package " + of(file) + ";";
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
                        .forEach(found -> edits.replace(found.start(1), found.end(1), to));
            }
        });
    }
}
