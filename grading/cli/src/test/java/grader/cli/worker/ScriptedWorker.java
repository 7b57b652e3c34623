package grader.cli.worker;

import grader.results.Note;
import grader.session.Findings;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;

/** A real worker whose grader obeys the first file: its path is the order, and its text the argument. */
final class ScriptedWorker {
    private ScriptedWorker() {}

    public static void main(String[] arguments) {
        Worker.serve(onExhausted -> request -> {
            try {
                return answer(obey(request, onExhausted));
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static String obey(Request request, Consumer<String> onExhausted) throws IOException, InterruptedException {
        String argument = request.files().get(0).text();
        switch (request.files().get(0).path()) {
            case "pid" -> {
                return String.valueOf(ProcessHandle.current().pid());
            }
            case "echo" -> {
                System.out.println("noise");
                System.err.println("noise");
                return argument + System.in.read();
            }
            case "environment" -> {
                return String.join(" ", System.getenv().keySet());
            }
            case "exhaust" ->
                List.of(argument.split(" ")).stream()
                        .filter(step -> !request.exhaustedSteps().contains(step))
                        .forEach(onExhausted);
            case "exhaust regardless" -> onExhausted.accept(argument);
            case "exhaust once" -> {
                if (Files.deleteIfExists(Path.of(argument))) {
                    onExhausted.accept("step");
                }
            }
            case "die once" -> {
                if (Files.deleteIfExists(Path.of(argument))) {
                    Runtime.getRuntime().halt(9);
                }
            }
            case "scribble" -> new PrintStream(new FileOutputStream(FileDescriptor.out), true).println(argument);
            case "hang" -> {
                Files.writeString(Path.of(argument), "");
                Thread.sleep(Long.MAX_VALUE);
            }
            default -> throw new IllegalStateException(argument);
        }
        return new TreeSet<>(request.exhaustedSteps()).toString();
    }

    private static Findings answer(String text) {
        return new Findings(Map.of(), Map.of(), List.of(new Note("answer", text)), List.of(), List.of());
    }
}
