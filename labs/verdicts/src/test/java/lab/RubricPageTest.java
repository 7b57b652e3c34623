package lab;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.QuestionSpec;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes {@code docs/rubric.md} from the checks, so that it cannot go stale. */
class RubricPageTest {
    private static final Path PAGE = Lab.ROOT.resolve("docs/rubric.md");
    private static final String COMMAND =
            "mvn test -pl labs/verdicts -am -Dtest=RubricPageTest -Dsurefire.failIfNoSpecifiedTests=false -Drewrite";
    private static final String INTRODUCTION = """
            # Rubric

            The rules are in the Javadoc of `student-template`. A check earns its points only if all its cases pass. The
            ids below are those of `results.json`. This page is written from the checks, by:

                %s

            A method with a **stand-in** is replaced by a right one when a later question fails through it; that
            question keeps its points if it then passes. Questions are graded in a fixed order, and a stand-in only
            serves later ones.

            ## Chance

            A random method is called until a sequential test decides. Right work, with independent draws and no gap over
            25%%, loses a point by bad luck less than once in 10^9 submissions: **less than once in a million classes of
            1,000**. That is the sum of its risks: under e^-30 for each of fewer than 4,000 pairs of counts that are
            compared, and under e^-28 for each of fewer than 600 waits for something to happen. A value that comes twice
            as often as another, where they are counted, passes less than once in a million.
            """.formatted(COMMAND);

    @Test
    void thePageIsUpToDate() throws IOException {
        String page = INTRODUCTION
                + Lab.RUBRIC.lab().stream().map(RubricPageTest::exercise).collect(joining())
                + hints();
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE)).as("after: " + COMMAND).isEqualToNormalizingNewlines(page);
    }

    private static String exercise(ExerciseSpec exercise) {
        var text = new StringBuilder("\n## " + exercise.title(Language.EN) + " (`" + exercise.id() + "`), "
                + exercise.maxPoints() + " points\n\n");
        text.append("| Question | Check | Points | What a right program does |\n|---|---|--:|---|\n");
        for (QuestionSpec question : exercise.questions()) {
            for (CheckSpec check : question.checks()) {
                text.append(row(
                        code(question.id()),
                        code(check.id()),
                        check.points(),
                        check.title().en()));
            }
        }
        text.append(row(
                "`compilation`",
                "`compilesWithoutWarning`",
                exercise.compilationPoints(),
                "has no error and no warning, and earns some other point"));
        text.append("\n| Question, in the order of grading | Stand-ins that it may get |\n|---|---|\n");
        exercise.checks().map(CheckSpec::question).distinct().forEach(question -> {
            String standIns = Lab.RUBRIC
                    .before(exercise.question(question).checks().getFirst())
                    .stream()
                    .filter(method -> method.standsInFor(question)
                            && exercise.classes().contains(method.target().owner()))
                    .map(method -> code(method.exercise().equals(exercise.id()) ? method.name() : method.questionKey()))
                    .collect(joining(", "));
            text.append(standIns.isEmpty() ? "" : row(code(question), standIns));
        });
        return text.toString();
    }

    private static String hints() {
        return """

                ## Hints

                A hint is given when the program behaves as that mistake does. It never changes a mark.

                | Id | Text |
                |---|---|
                """
                + Texts.hints().entrySet().stream()
                        .map(hint -> row(code(hint.getKey()), hint.getValue()))
                        .collect(joining());
    }

    private static String code(String text) {
        return "`" + text + "`";
    }

    private static String row(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(joining(" | ", "| ", " |\n"));
    }
}
