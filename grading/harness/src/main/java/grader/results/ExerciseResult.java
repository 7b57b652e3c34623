package grader.results;

import java.util.List;

/** The mark of one exercise, with its questions in the order of the rubric. */
public record ExerciseResult(
        String id,
        String title,
        Points points,
        Points maxPoints,
        List<QuestionResult> questions,
        List<CompilerMessage> compilerMessages)
        implements Scored {}
