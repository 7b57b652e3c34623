package grader.cli.worker;

import com.google.gson.JsonParseException;
import com.sun.management.OperatingSystemMXBean;
import grader.cli.results.ResultsFile;
import grader.lab.Lab;
import grader.session.Findings;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/** Warm workers, started as they are needed and replaced as they end. Any thread may ask for a grading. */
public final class Workers implements AutoCloseable {
    /** A last resort: a worker's own watchdog ends a step long before. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private static final int ATTEMPTS = 3;
    private static final long BYTES_PER_WORKER = 600L << 20;
    private static final int MOST_BY_DEFAULT = 16;

    private final WorkerCommand command;
    private final Duration patience;
    private final Semaphore places;
    private final Set<WorkerProcess> all = new HashSet<>();
    private final Deque<WorkerProcess> idle = new ArrayDeque<>();
    private boolean closed;

    /** Starts the first at once, so that it warms up while the controller reads the submissions. */
    public Workers(Lab lab, int count) {
        this(count, commandFor(lab), PATIENCE);
    }

    Workers(int count, WorkerCommand command, Duration patience) {
        this.command = command;
        this.patience = patience;
        this.places = new Semaphore(count);
        idle.push(start());
    }

    static WorkerCommand commandFor(Lab lab) {
        Path archive = lab.archive().toAbsolutePath();
        var readable = new ArrayList<Path>(); // all that a worker may read of the lab
        readable.add(archive);
        readable.addAll(lab.libraries());
        return new WorkerCommand(List.of(Worker.class.getName(), archive.toString()), readable, List.of());
    }

    /** One for each core, as memory allows. */
    public static int byDefault() {
        long memory = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
        return Math.clamp(
                memory / BYTES_PER_WORKER, 1, Math.min(Runtime.getRuntime().availableProcessors(), MOST_BY_DEFAULT));
    }

    /** The line to print where the system cannot confine workers. */
    public static Optional<String> unconfinedNotice(Language language) {
        return Confinement.isOffered()
                ? Optional.empty()
                : Optional.of(Messages.of(Workers.class, language).get("unconfined"));
    }

    public Answer grade(List<SourceFile> files, Settings settings) {
        return ask(files, settings, Map.of());
    }

    /** Runs the tests, up to the first that fails, on a solution one of whose classes is replaced. */
    public Answer tryMutant(List<SourceFile> files, Settings settings, String className, byte[] mutated) {
        return ask(files, settings, Map.of(className, Base64.getEncoder().encodeToString(mutated)));
    }

    private Answer ask(List<SourceFile> files, Settings settings, Map<String, String> mutant) {
        places.acquireUninterruptibly();
        try {
            return gradeWithRetries(files, settings, mutant);
        } finally {
            places.release();
        }
    }

    /** What an earlier submission left in a worker must cost this one nothing, so every retry gets a new worker. */
    private Answer gradeWithRetries(List<SourceFile> files, Settings settings, Map<String, String> mutant) {
        var suspected = new HashSet<String>();
        var exhausted = new TreeSet<String>();
        int faults = 0;
        for (WorkerProcess worker = take(); ; worker = start()) {
            String request = ResultsFile.gson().toJson(new Request(files, settings, exhausted, mutant));
            Frame reply = worker.ask(new Frame(Frame.Kind.REQUEST, request), patience);
            if (reply.kind() == Frame.Kind.FINDINGS) {
                try {
                    Findings findings =
                            ResultsFile.gson().getAdapter(Findings.class).fromJson(reply.text());
                    giveBack(worker);
                    return new Answer.Graded(findings);
                } catch (IOException | JsonParseException | IllegalStateException malformed) {
                    reply = new Frame(Frame.Kind.FAULT, malformed.toString());
                }
            }
            retire(worker);
            boolean progress = reply.kind() == Frame.Kind.EXHAUSTED
                    && (suspected.add(reply.text()) || exhausted.add(reply.text()));
            if (!progress && ++faults == ATTEMPTS) {
                return new Answer.Failed(reply.text());
            }
        }
    }

    private synchronized WorkerProcess take() {
        return idle.isEmpty() ? start() : idle.pop();
    }

    private synchronized WorkerProcess start() {
        requireOpen();
        try {
            var worker = new WorkerProcess(command);
            all.add(worker);
            return worker;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void giveBack(WorkerProcess worker) {
        idle.push(worker);
    }

    private synchronized void retire(WorkerProcess worker) {
        worker.kill();
        all.remove(worker);
        requireOpen();
    }

    private void requireOpen() {
        if (closed) {
            throw new CancellationException();
        }
    }

    /** Returns once every worker has ended. A grading that is under way is cancelled. */
    @Override
    public synchronized void close() {
        closed = true;
        all.stream().filter(worker -> !idle.contains(worker)).forEach(WorkerProcess::kill);
        idle.forEach(WorkerProcess::dismiss);
        idle.forEach(WorkerProcess::awaitExit);
        idle.clear();
        all.clear();
    }
}
