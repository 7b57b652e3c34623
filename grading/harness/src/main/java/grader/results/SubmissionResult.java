package grader.results;

import java.util.List;

/**
 * The automatic mark of one submission, and all that its reports say. Texts are in the language of the run.
 *
 * @param repairs what was put right before grading, at no cost to the student
 * @param flags why the instructor must look: while there is one, the points are not a mark to return
 * @param sources the files that were graded
 */
public record SubmissionResult(
        String id,
        Points points,
        Points maxPoints,
        List<ExerciseResult> exercises,
        List<Note> repairs,
        List<Note> flags,
        List<GradedSource> sources)
        implements Scored {}
