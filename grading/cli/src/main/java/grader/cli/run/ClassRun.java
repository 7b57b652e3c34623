package grader.cli.run;

import grader.cli.intake.Submission;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;
import grader.cli.store.SavedWork;
import grader.cli.store.Sources;
import grader.results.SubmissionResult;
import grader.text.Fingerprint;
import java.util.concurrent.atomic.AtomicInteger;

/** Brings submissions up to date in an output folder, grading only those whose result is not there yet. */
final class ClassRun {
    private final Examiner examiner;
    private final OutputFolder out;
    private final SavedWork saved;
    private final Sources sources;
    private final Results header;
    private final AtomicInteger graded = new AtomicInteger();

    ClassRun(Examiner examiner, OutputFolder out, Sources sources, Results header) {
        this.examiner = examiner;
        this.out = out;
        this.saved = new SavedWork(out);
        this.sources = sources;
        this.header = header;
    }

    SubmissionResult update(Submission submission) {
        String inputs = inputs(submission);
        SubmissionResult result = saved.result(submission.id(), inputs)
                .filter(earlier -> !Examiner.failedOn(earlier))
                .orElseGet(() -> grade(submission, inputs));
        sources.write(out, result, submission.files());
        return result;
    }

    /** How many were graded, as opposed to found unchanged. */
    int graded() {
        return graded.get();
    }

    private SubmissionResult grade(Submission submission, String inputs) {
        SubmissionResult result = examiner.grade(submission);
        saved.save(inputs, result, submission);
        graded.incrementAndGet();
        return result;
    }

    private String inputs(Submission submission) {
        var inputs = new StringBuilder()
                .append(Runtime.version().feature()) // javac's messages change with it
                .append(Headers.settings(header))
                .append(header.checksVersion())
                .append(submission.notes(header.lang()));
        submission
                .files()
                .forEach(file -> inputs.append('\0').append(file.path()).append(file.sha256()));
        return Fingerprint.of(inputs.toString());
    }
}
