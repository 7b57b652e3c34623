package grader.session;

import grader.text.Language;
import java.util.List;

/**
 * What a mark depends on, besides the sources and the checks.
 *
 * @param exercises the ids of those to grade; all if empty
 */
public record Settings(long seed, Language language, List<String> exercises) {
    /** The seed of students, and of an instructor who checks one submission. */
    public static final long DEFAULT_SEED = 1;
}
