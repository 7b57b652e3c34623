package grader.machine;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The machine's files. This class only keeps what is needed to make them, so that a lab which opens none loads no file
 * system.
 */
public final class Disk {
    public static final String HOME = "/home/student";
    public static final String WORKING_FOLDER = HOME + "/lab";
    public static final String TEMPORARY_FOLDER = "/tmp";

    /** The files, once they are made. */
    public interface Contents {
        /** Undoes what was changed at that depth of scopes. */
        void leave(int depth);

        /** The files opened at that depth and not closed, by the names that opened them. */
        List<String> stillOpen(int depth);
    }

    private Map<String, byte[]> resources = Map.of();
    private @Nullable Contents contents;
    private int depth;

    Disk() {}

    /** @param labResources the files of {@code tests/resources}, by their relative paths */
    public void fill(Map<String, byte[]> labResources) {
        resources = labResources;
    }

    /** Starts a scope, such as a test class or a test. What is changed inside it lasts until it is left. */
    public void enter() {
        depth++;
    }

    public void leave() {
        if (contents != null) {
            contents.leave(depth);
        }
        depth--;
    }

    public int depth() {
        return depth;
    }

    /** The files that were opened in this scope and not closed. */
    public List<String> stillOpen() {
        return contents == null ? List.of() : contents.stillOpen(depth);
    }

    public Map<String, byte[]> resources() {
        return resources;
    }

    public synchronized Contents contents(Supplier<Contents> maker) {
        if (contents == null) {
            contents = maker.get();
        }
        return contents;
    }
}
