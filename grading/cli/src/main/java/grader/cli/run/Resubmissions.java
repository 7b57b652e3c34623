package grader.cli.run;

import com.google.gson.JsonParseException;
import com.google.gson.reflect.TypeToken;
import grader.cli.options.UserError;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Remembers the work that a resubmission replaced, so that giving an old download again does not bring it back. */
final class Resubmissions {
    /** Not among the hidden files, which a copy of the folder may lose. */
    private static final String FILE = "superseded.json";

    private final OutputFolder out;
    private final Map<String, String> published;
    private final Set<String> restored;
    private final Map<String, Set<String>> superseded = new TreeMap<>();
    private final Set<String> leftAside = new TreeSet<>();
    private final Set<String> replaced = new TreeSet<>();

    /**
     * @param published the work of each submission when the last run ended
     * @param restored the ids whose superseded work the instructor wants back
     */
    Resubmissions(OutputFolder out, Map<String, String> published, Set<String> restored, Messages messages) {
        this.out = out;
        this.published = published;
        this.restored = restored;
        Path file = out.root().resolve(FILE);
        try {
            Map<String, Set<String>> stored = Files.exists(file)
                    ? ResultsFile.gson().fromJson(Files.readString(file), new TypeToken<>() {})
                    : Map.of();
            if (stored == null
                    || stored.values().stream()
                            .anyMatch(work -> work == null || work.stream().anyMatch(Objects::isNull))) {
                throw new JsonParseException("null");
            }
            stored.forEach((id, work) -> superseded.put(id, new TreeSet<>(work)));
        } catch (IOException | JsonParseException damaged) {
            throw new UserError(messages.get("superseded.damaged", file), damaged);
        }
    }

    /**
     * Whether this work is to be the student's from now on.
     *
     * @param saved the work that the folder holds for them; after a run that was cut short, it is not the published one
     */
    synchronized boolean admits(String id, String work, @Nullable String saved) {
        String last = published.get(id);
        String current = saved == null ? last : saved;
        if (current == null) {
            return true;
        }
        if (last != null && !last.equals(current)) {
            supersede(id, last, current);
        }
        if (work.equals(current)) {
            return true;
        }
        if (superseded.getOrDefault(id, Set.of()).contains(work) && !restored.contains(id)) {
            leftAside.add(id);
            return false;
        }
        supersede(id, current, work);
        return true;
    }

    private void supersede(String id, String old, String recent) {
        Set<String> earlier = superseded.computeIfAbsent(id, _ -> new TreeSet<>());
        earlier.add(old);
        earlier.remove(recent);
        replaced.add(id);
    }

    /** The earlier work of each submission that has some. */
    Map<String, Set<String>> superseded() {
        return superseded;
    }

    void tell(Summary summary) {
        summary.list("replaced", replaced);
        if (!leftAside.isEmpty()) {
            summary.say("leftAside", leftAside.size(), String.join(", ", leftAside));
        }
    }

    synchronized void save() {
        if (!superseded.isEmpty()) {
            out.write(FILE, ResultsFile.gson().toJson(superseded) + '\n');
        }
    }
}
