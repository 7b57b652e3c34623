package grader.compile;

import grader.results.CompilerMessage;
import grader.results.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the file of an expected class compiled.
 *
 * @param failure none if it drew no error and no warning
 * @param messages its errors, those of the helpers that it uses, then its warnings
 */
public record Compilation(@Nullable Failure failure, List<CompilerMessage> messages) {}
