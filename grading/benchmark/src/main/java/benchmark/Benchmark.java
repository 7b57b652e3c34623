package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/** Measures the parts that are asked for, in that order. It needs Linux and a quiet machine. */
public final class Benchmark {
    private Benchmark() {}

    private interface Part {
        void measure() throws IOException, InterruptedException;
    }

    /** @param arguments a class of the bundled lab, a plain lab, and the names of the parts, with commas between them */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path work = Files.createTempDirectory("benchmark");
        try {
            var commands = new Commands(work);
            var classRuns = new ClassRuns(commands, Path.of(arguments[0]), Path.of(arguments[1]));
            var otherCommands = new OtherCommands(commands, classRuns, Path.of(arguments[1]));
            var parts = new LinkedHashMap<String, Part>();
            parts.put("class", classRuns::asGiven);
            parts.put("styles", classRuns::slowestStyle);
            parts.put("plain", classRuns::plain);
            parts.put("student", new StudentBuild(commands)::measure);
            parts.put("large", classRuns::large);
            parts.put("loops", classRuns::withEndlessLoops);
            parts.put("rerun", classRuns::rerun);
            parts.put("authoring", otherCommands::onLabs);
            parts.put("results", otherCommands::onResults);
            parts.put("features", new Features(commands)::measure);
            List<String> chosen =
                    arguments[2].equals("all") ? List.copyOf(parts.keySet()) : List.of(arguments[2].split(","));
            if (!parts.keySet().containsAll(chosen)) {
                throw new IllegalArgumentException("The parts are " + String.join(",", parts.keySet()));
            }
            System.out.printf("%d cores, Java %s%n%n", Runtime.getRuntime().availableProcessors(), Runtime.version());
            commands.warmUp();
            Table.begin();
            for (String name : chosen) {
                Objects.requireNonNull(parts.get(name)).measure();
            }
        } finally {
            FileUtils.deleteQuietly(work.toFile());
        }
    }
}
