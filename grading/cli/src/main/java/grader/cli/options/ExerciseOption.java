package grader.cli.options;

import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.text.Language;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --exercise} option, which a command takes as a {@code @Mixin}. */
public final class ExerciseOption {
    private static final String ALL = "all";

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            split = ",",
            description = "Only these exercises, or \"all\"; totals follow (default: all; for run, those of DIR).")
    private List<String> ids = new ArrayList<>();

    public boolean isGiven() {
        return !ids.isEmpty();
    }

    /**
     * The part of a lab's rubric that the user chose.
     *
     * @throws UserError naming an exercise that the lab does not have
     */
    public Rubric choose(Rubric whole, Language language) {
        List<String> known = whole.exercises().stream().map(ExerciseSpec::id).toList();
        if (ids.contains(ALL) && !known.contains(ALL)) {
            return whole;
        }
        for (String id : ids) {
            if (!known.contains(id)) {
                throw new UserError(Messages.of(ExerciseOption.class, language)
                        .get("unknownExercise", id, String.join(", ", known)));
            }
        }
        return whole.only(ids);
    }
}
