package grader.machine.jdk;

import java.util.List;

/** The twin of {@link ProcessBuilder}. */
public final class SimProcessBuilder {
    private List<String> command;

    public SimProcessBuilder(String... command) {
        this(List.of(command));
    }

    public SimProcessBuilder(List<String> command) {
        this.command = command;
    }

    public SimProcessBuilder command(String... words) {
        return command(List.of(words));
    }

    public SimProcessBuilder command(List<String> words) {
        command = words;
        return this;
    }

    public SimProcessBuilder inheritIO() {
        return this;
    }

    public SimProcessBuilder redirectErrorStream(boolean merged) {
        return this;
    }

    public SimProcessBuilder redirectInput(ProcessBuilder.Redirect source) {
        return this;
    }

    public SimProcessBuilder redirectOutput(ProcessBuilder.Redirect target) {
        return this;
    }

    public SimProcessBuilder redirectError(ProcessBuilder.Redirect target) {
        return this;
    }

    public SimProcess start() {
        return SimProcess.start(command);
    }
}
