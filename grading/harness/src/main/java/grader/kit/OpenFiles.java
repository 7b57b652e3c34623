package grader.kit;

import grader.machine.Machine;
import java.util.List;

/**
 * Tells whether files were closed.
 *
 * {@snippet :
 * CatalogCsv.load("catalog.csv");
 * assertEquals(List.of(), OpenFiles.names(), "load must close its file");
 * }
 */
public final class OpenFiles {
    private OpenFiles() {}

    /** The files that were opened during this test and are still open, by the names that opened them. */
    public static List<String> names() {
        return Machine.current().disk().stillOpen();
    }
}
