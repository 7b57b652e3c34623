package grader.session;

import grader.rubric.Rubric;
import grader.text.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mark depends on, besides the sources and the lab.
 *
 * @param exercises the ids of those to grade; all if empty
 * @param questions the only questions to grade among them; all if empty
 * @param onlyCase JUnit's id of the one invocation to run, once, as under a debugger
 */
public record Settings(
        long seed,
        Language language,
        List<String> exercises,
        List<String> questions,
        @Nullable String onlyCase) {
    /** The seed of students, and of an instructor who checks one submission. */
    public static final long DEFAULT_SEED = 1;

    public Settings(long seed, Language language, List<String> exercises) {
        this(seed, language, exercises, List.of(), null);
    }

    public Rubric choose(Rubric rubric) {
        return rubric.only(exercises).onlyQuestions(questions);
    }
}
