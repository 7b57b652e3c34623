package grader.compile;

import grader.results.Outcome;
import grader.source.Blueprint;
import grader.source.Selection;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles submissions, one at a time, so that an error costs as little as it can. It gets faster as it is kept. */
public final class Builder {
    /** What serves every submission to one lab. */
    record Workshop(Blueprint blueprint, Compilers compilers, List<ClassFile> given) {}

    private volatile @Nullable Workshop last;

    /** Whether this JVM has a compiler. */
    public static boolean isAvailable() {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
    }

    /**
     * @param files all the Java files of one submission, in any order
     * @param exercises the ids of those to grade; none stands for all
     */
    public Build build(
            List<SourceFile> files, Blueprint blueprint, List<String> exercises, Language language, Steps steps) {
        List<String> chosen = exercises.isEmpty() ? blueprint.exercises() : exercises;
        return steps.run("select", () -> new Selection(files, blueprint, blueprint.classesOf(chosen), language))
                .map(selection -> new Assembly(
                                workshopOf(blueprint),
                                selection,
                                new Explainer(language, selection.replacedCopies()),
                                steps)
                        .build(chosen))
                .orElseGet(() -> Assembly.nothing(
                        blueprint, chosen, new Explainer(language).failure(Outcome.EXHAUSTED, "tooMuchCode")));
    }

    private Workshop workshopOf(Blueprint blueprint) {
        Workshop workshop = last;
        if (workshop == null || workshop.blueprint != blueprint) {
            workshop = new Workshop(blueprint, new Compilers(blueprint.libraries()), ClassFile.of(blueprint.given()));
            last = workshop;
        }
        return workshop;
    }
}
