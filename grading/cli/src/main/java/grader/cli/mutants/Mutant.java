package grader.cli.mutants;

import grader.compile.Build;
import grader.compile.Program;
import grader.source.SourceFile;
import java.util.HashMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * A solution with one instruction changed.
 *
 * @param key its method, its change and the text of its line, which edits elsewhere leave alone
 * @param className the internal name of the changed class
 */
record Mutant(String key, SourceFile file, int line, String className, Supplier<byte[]> bytes) {
    Build applyTo(Build solution) {
        byte[] changed = bytes.get();
        var programs = new HashMap<>(solution.programs());
        programs.replaceAll((exercise, program) -> {
            var classes = new TreeMap<>(program.classes());
            classes.replace(className, changed);
            return new Program(classes, program.origins(), program.brokenBodies(), program.supplied());
        });
        return new Build(
                programs,
                solution.lost(),
                solution.unusable(),
                solution.files(),
                solution.repairs(),
                solution.flags(),
                solution.sources());
    }
}
