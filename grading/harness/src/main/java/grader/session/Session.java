package grader.session;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.Steps;
import grader.results.Failure;
import grader.rubric.CheckSpec;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The grading of one submission, as the JUnit extension sees it. */
public final class Session {
    private static final ThreadLocal<@Nullable Session> DRIVEN = new ThreadLocal<>();

    private final Settings settings;
    private final Rubric rubric;
    private final Build build;
    private final Programs programs;
    private final Judge judge;

    Session(List<SourceFile> files, Settings settings, Builder builder, Steps steps) {
        // Student code formats numbers and dates with the defaults of the JVM.
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        this.settings = settings;
        rubric = Rubric.load().only(settings.exercises());
        build = builder.build(files, rubric, settings.language(), steps);
        programs = new Programs(build, rubric);
        judge = new Judge(settings, rubric, build, programs, steps);
    }

    /** A session for checks that Surefire or an IDE runs. */
    public static Session of(List<SourceFile> files, Settings settings) {
        return new Session(files, settings, new Builder(), new Supervisor().steps(Set.of()));
    }

    /** The session for which a {@link Grader} runs the checks on this thread, if any. */
    public static @Nullable Session driven() {
        return DRIVEN.get();
    }

    void during(Runnable checks) {
        DRIVEN.set(this);
        try {
            checks.run();
        } finally {
            DRIVEN.remove();
        }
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

    /** The same for one check and one seed, whatever else is graded. */
    public Random randomFor(CheckSpec check) {
        return new Random(Luck.mix(settings.seed(), check.key().hashCode()));
    }

    /** Runs one invocation of a check, and gives its failure if it has one. */
    public Optional<Failure> run(CheckCase invocation) {
        return judge.judge(invocation);
    }

    public Findings findings() {
        return new Findings(judge.verdicts(), build.files(), build.repairs(), build.flags(), programs.coverage());
    }
}
