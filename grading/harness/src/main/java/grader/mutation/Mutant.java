package grader.mutation;

import grader.source.SourceFile;
import java.util.function.Supplier;

/**
 * A solution with one instruction changed.
 *
 * @param key its method, its change and the text of its line, which edits elsewhere leave alone
 * @param className the internal name of the changed class
 */
public record Mutant(String key, SourceFile file, int line, String className, Supplier<byte[]> bytes) {}
