package grader.cli.handout;

import grader.cli.UserError;
import grader.cli.worker.Answer;
import grader.results.Points;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.session.Findings;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Messages;
import java.util.List;
import java.util.function.BiFunction;

/** Authors try solutions in the skeleton's folder, and one that was left there must not go out to the class. */
final class Skeleton {
    private Skeleton() {}

    static void requireUnsolved(
            List<SourceFile> sources, BiFunction<List<SourceFile>, Settings, Answer> grader, Messages messages) {
        Answer answer = grader.apply(sources, new Settings(Settings.DEFAULT_SEED, messages.language(), List.of()));
        if (!(answer instanceof Answer.Graded graded)) {
            throw new IllegalStateException("The skeleton could not be graded: " + answer);
        }
        Findings findings = graded.findings();
        List<String> solved =
                Scorer.score("", Rubric.load(), messages.language(), findings, List.of(), List.of())
                        .exercises()
                        .stream()
                        .filter(exercise -> !exercise.points().equals(Points.ZERO))
                        .map(exercise -> exercise.id())
                        .toList();
        if (!solved.isEmpty()) {
            throw new UserError(messages.get("solved", String.join(", ", solved)));
        }
        // What cannot be graded earns nothing either, and may be a solution all the same.
        if (!findings.flags().isEmpty()) {
            throw new UserError(messages.get("unclear", findings.flags().get(0).text()));
        }
    }
}
