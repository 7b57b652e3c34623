package grader.session;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.Steps;
import grader.results.Failure;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.BiFunction;

/** The grading of one submission. */
public final class Session {

    private final Settings settings;
    private final Rubric rubric;
    private final Build build;
    private final Programs programs;
    private final Judge judge;

    Session(BiFunction<Rubric, Steps, Build> compile, Settings settings, Steps steps) {
        // Student code formats numbers and dates with the defaults of the JVM.
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        this.settings = settings;
        rubric = Rubric.load().only(settings.exercises());
        build = compile.apply(rubric, steps);
        programs = new Programs(build, rubric);
        judge = new Judge(settings, rubric, build, programs, steps);
    }

    /** A session for checks that Surefire or an IDE runs. */
    public static Session of(List<SourceFile> files, Settings settings) {
        return new Session(
                (rubric, steps) -> RubricBlueprint.build(new Builder(), files, rubric, settings.language(), steps),
                settings,
                new Supervisor().steps(Set.of()));
    }

    /** Runs every check, each up to its first failure. */
    void runAll(Cases cases) {
        rubric.exercises().stream().flatMap(ExerciseSpec::checks).forEach(check -> {
            for (CheckCase invocation : cases.of(check)) {
                if (run(invocation).isPresent()) {
                    break;
                }
            }
        });
    }

    public Settings settings() {
        return settings;
    }

    public Rubric rubric() {
        return rubric;
    }

    public List<SourceFile> sources() {
        return build.sources();
    }

    public boolean hasFailed(CheckSpec check) {
        return judge.hasFailed(check);
    }

    /** Runs one invocation of a check, and gives its failure if it has one. */
    public Optional<Failure> run(CheckCase invocation) {
        return judge.judge(invocation);
    }

    public Findings findings() {
        return new Findings(judge.verdicts(), build.files(), build.repairs(), build.flags(), programs.coverage());
    }
}
