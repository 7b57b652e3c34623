package grader.cli.worker;

import com.google.gson.Gson;
import grader.cli.results.ResultsFile;
import grader.lab.Lab;
import grader.lab.ToolVersion;
import grader.session.Findings;
import grader.session.Grader;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/** The JVM in which students' code runs. It grades one submission at a time, until its input ends. */
final class Worker {
    private final DataInputStream input =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private final DataOutputStream output =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final BlockingQueue<Frame> requests = new LinkedBlockingQueue<>();

    private Worker() {}

    public static void main(String[] arguments) {
        serve(onExhausted -> {
            Lab lab = Lab.read(Path.of(arguments[0]));
            if (!lab.index().toolVersion().equals(ToolVersion.current())) {
                throw new IllegalStateException("The grader was built again during the run");
            }
            var grader = new Grader(lab, onExhausted);
            return request -> {
                if (request.mutant().isEmpty()) {
                    return grader.grade(request.files(), request.settings(), request.exhaustedSteps());
                }
                var mutated = new HashMap<String, byte[]>();
                request.mutant()
                        .forEach((name, bytes) ->
                                mutated.put(name, Base64.getDecoder().decode(bytes)));
                return grader.tryMutant(request.files(), mutated, request.settings(), request.exhaustedSteps());
            };
        });
    }

    /** @param setUp given what to call for an exhausted step, returns what grades a request */
    static void serve(Function<Consumer<String>, Function<Request, Findings>> setUp) {
        // From here on, only this class can reach the controller.
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        var worker = new Worker();
        new Thread(worker::listen, "controller").start();
        try {
            worker.answer(setUp.apply(step -> worker.halt(Frame.Kind.EXHAUSTED, step)));
        } catch (Throwable fault) {
            var trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            worker.halt(Frame.Kind.FAULT, trace.toString());
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** On a thread of its own, so that the controller's end is seen even in the middle of a submission. */
    private void listen() {
        try {
            while (true) {
                requests.add(Frame.read(input));
            }
        } catch (IOException controllerIsGone) {
            System.exit(0);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private void answer(Function<Request, Findings> grader) throws IOException, InterruptedException {
        Gson gson = ResultsFile.gson();
        while (true) {
            Findings findings = grader.apply(gson.fromJson(requests.take().text(), Request.class));
            send(new Frame(Frame.Kind.FINDINGS, gson.toJson(findings)));
        }
    }

    private synchronized void send(Frame frame) throws IOException {
        frame.write(output);
    }

    private synchronized void halt(Frame.Kind kind, String text) {
        try {
            send(new Frame(kind, text));
        } catch (IOException controllerIsGone) {
            Runtime.getRuntime().halt(0);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
