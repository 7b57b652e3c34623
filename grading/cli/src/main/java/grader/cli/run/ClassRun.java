package grader.cli.run;

import grader.cli.intake.Submission;
import grader.cli.intake.Upload;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.results.SubmissionResult;
import grader.text.Fingerprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Brings submissions up to date in an output folder, grading only those whose result is not there yet. */
final class ClassRun {
    private final WorkerGrader grader;
    private final OutputFolder out;
    private final SavedWork saved;
    private final FolderHistory history;
    private final Results header;
    private final Resubmissions resubmissions;
    private final Map<String, String> work;
    private final AtomicInteger graded = new AtomicInteger();

    ClassRun(
            WorkerGrader grader, OutputFolder out, FolderHistory history, Results header, Resubmissions resubmissions) {
        this.grader = grader;
        this.out = out;
        this.saved = new SavedWork(out);
        this.history = history;
        this.header = header;
        this.resubmissions = resubmissions;
        this.work = new ConcurrentHashMap<>(header.work());
    }

    /**
     * The results of these uploads, and of everybody else whom the folder holds.
     *
     * @param endWorkers called once there is nothing left to grade, or a failure stops the run
     */
    Results grade(List<Upload> uploads, int jobs, Runnable endWorkers, Summary summary)
            throws InterruptedException, ExecutionException {
        Map<String, Supplier<Submission>> todo = new TreeMap<>();
        uploads.stream()
                .filter(upload -> Sharding.holds(header.shard(), upload.id()))
                .forEach(upload -> todo.put(upload.id(), upload::read));
        Set<String> given = Set.copyOf(todo.keySet());
        saved.idsBesides(given)
                .forEach(id -> todo.put(id, () -> saved.submission(id).orElseThrow()));
        var ids = new ArrayList<>(todo.keySet());
        history.resultsBesides(todo.keySet(), header).forEach(kept -> ids.add(kept.id()));

        history.start(header);
        Sources sources = Sources.prepare(out, Twins.among(ids));
        var results = new ArrayList<SubmissionResult>();
        try (ProgressBar bar = summary.progressBar(todo.size())) {
            // More lanes than workers, so that none waits for a file to be read or written.
            Lanes.map(
                            List.copyOf(todo.values()),
                            jobs + 2,
                            submission -> {
                                Optional<SubmissionResult> result = update(submission.get(), sources);
                                bar.advance();
                                return result;
                            },
                            endWorkers)
                    .forEach(result -> result.ifPresent(results::add));
        } finally {
            resubmissions.save();
        }
        endWorkers.run();
        results.addAll(history.resultsBesides(
                results.stream().map(SubmissionResult::id).toList(), header));

        summary.say("graded", graded.get(), results.size() - graded.get());
        resubmissions.tell(summary);
        if (!uploads.isEmpty()) {
            summary.list("kept", ids.stream().filter(id -> !given.contains(id)).toList());
        }
        return header.withSubmissions(results).withWork(work);
    }

    /** Empty if a resubmission has replaced this upload, and only its result is left in the folder. */
    Optional<SubmissionResult> update(Submission submission, Sources sources) {
        String id = submission.id();
        String inputs = inputs(submission);
        String given = SavedWork.workOf(submission);
        Optional<SubmissionResult> unchanged = saved.result(id, inputs);
        if (!resubmissions.admits(
                id, given, unchanged.isPresent() ? given : saved.work(id).orElse(null))) {
            return saved.submission(id).flatMap(recent -> update(recent, sources));
        }
        SubmissionResult result =
                unchanged.filter(earlier -> !WorkerGrader.failedOn(earlier)).orElseGet(() -> grade(submission, inputs));
        sources.write(out, result, submission.files());
        work.put(id, given);
        return Optional.of(result);
    }

    private SubmissionResult grade(Submission submission, String inputs) {
        SubmissionResult result = grader.grade(submission);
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
