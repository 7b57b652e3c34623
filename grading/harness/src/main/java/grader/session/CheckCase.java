package grader.session;

import grader.rubric.CheckSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One set of arguments for a check.
 *
 * @param target an instance of its class, which has no field
 * @param arguments as JUnit resolved them; the view, the trial and the generator are left to each attempt
 * @param rank tells it from the other invocations of the check
 */
public record CheckCase(CheckSpec check, Object target, List<@Nullable Object> arguments, int rank) {}
