package grader.source;

import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.rubric.QuestionSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A submitted file, as it came, with its outline. */
record Parsed(SourceFile file, Outline outline) {
    static Parsed of(SourceFile file) {
        return new Parsed(file, new Outline(file.text()));
    }

    String path() {
        return file.path();
    }

    /** With its last slash. */
    String folder() {
        return path().substring(0, path().lastIndexOf('/') + 1);
    }

    String packageName() {
        return outline.packageName();
    }

    /** How many of the things that the exercise asks for are written in its class. */
    int progress(ExerciseSpec exercise) {
        int written = written(outline, exercise);
        if (outline.isBalanced()) {
            return written;
        }
        // One missing brace hides all the methods after it, and the one that lacks it is itself begun.
        Optional<Outline> salvaged = Salvage.of(outline, exercise.simpleName());
        return Math.max(
                written, 1 + salvaged.map(whole -> written(whole, exercise)).orElse(0));
    }

    /** Its lines of text, whatever their indentation and the package line. */
    List<String> essence() {
        return file.text()
                .substring(outline.packageLine().map(Member::end).orElse(0))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static int written(Outline outline, ExerciseSpec exercise) {
        return outline.type(exercise.simpleName())
                .map(type -> written(outline, type, exercise))
                .orElse(0);
    }

    static int written(Outline outline, Member type, ExerciseSpec exercise) {
        Set<String> asked = new HashSet<>();
        exercise.questions().stream().map(QuestionSpec::id).forEach(asked::add);
        exercise.declarations().stream().map(Declaration::sourceName).forEach(asked::add);
        return (int) type.members().stream()
                .filter(member -> asked.contains(member.name()) && outline.isWritten(member))
                .map(Member::name)
                .distinct()
                .count();
    }
}
