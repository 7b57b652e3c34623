package grader.cli.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** The controller's end of one worker. */
final class WorkerProcess {
    private static final int KEPT_ERROR_BYTES = 4_000;
    private static final int SECONDS_TO_EXIT = 60;

    private final Path scratch;
    private final Process process;
    private final ProcessHandle handle;
    private final DataOutputStream requests;
    private final DataInputStream answers;
    private final CompletableFuture<String> errors = new CompletableFuture<>();

    WorkerProcess(WorkerCommand command) throws IOException {
        scratch = Files.createTempDirectory("grade-worker").toAbsolutePath();
        scratch.toFile().deleteOnExit();
        process = command.start(scratch);
        handle = ProcessHandle.of(process.pid()).orElse(process.toHandle());
        requests = new DataOutputStream(process.getOutputStream());
        answers = new DataInputStream(process.getInputStream());
        var drain = new Thread(this::drainErrors, "worker errors");
        drain.setDaemon(true);
        drain.start();
    }

    /** A worker that dies, stays silent for too long or writes anything but a frame has answered with a fault. */
    Frame ask(Frame request, Duration patience) {
        var watchdog = new CompletableFuture<Boolean>();
        watchdog.completeOnTimeout(true, patience.toMillis(), TimeUnit.MILLISECONDS)
                .thenRun(handle::destroyForcibly);
        try {
            request.write(requests);
            return Frame.read(answers);
        } catch (IOException e) {
            String cause = watchdog.isDone() ? "No answer within " + patience.toSeconds() + " s" : e.toString();
            kill();
            return new Frame(
                    Frame.Kind.FAULT,
                    cause + "; the worker ended with status " + process.exitValue() + '\n' + errors.join());
        } finally {
            watchdog.cancel(false);
        }
    }

    /** Lets it exit in its own time, as a coverage agent or the recording of a start-up cache needs. */
    void dismiss() {
        try {
            requests.close();
        } catch (IOException alreadyGone) {
            kill();
        }
    }

    void awaitExit() {
        try {
            process.waitFor(SECONDS_TO_EXIT, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        kill();
    }

    /** Not through {@code onExit}, which needs a thread of the common pool: on two cores, JDK 25 has only one. */
    void kill() {
        handle.destroyForcibly();
        process.destroyForcibly(); // closes the pipes
        boolean interrupted = false;
        while (process.isAlive()) {
            try {
                process.waitFor();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        FileUtils.deleteQuietly(scratch.toFile());
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void drainErrors() {
        try (InputStream stream = process.getErrorStream()) {
            errors.complete(new String(stream.readNBytes(KEPT_ERROR_BYTES), StandardCharsets.UTF_8));
            stream.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            errors.complete("");
        }
    }
}
