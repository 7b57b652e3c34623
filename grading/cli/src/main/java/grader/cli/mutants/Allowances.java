package grader.cli.mutants;

import grader.cli.options.UserError;
import grader.source.SourceFile;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;

/** The mutants that may survive: a file of their keys, each under the {@code [rule]} that allows it. */
final class Allowances {
    static final String FILE = "allowed-mutants.txt";

    private Allowances() {}

    /** None if there is no file. */
    static Set<String> read(Path file, Messages messages) throws IOException {
        var keys = new LinkedHashSet<String>();
        String text = Files.exists(file)
                ? SourceFile.decode(FILE, Files.readAllBytes(file)).text()
                : "";
        boolean hasRule = false;
        for (String line : text.lines().map(String::strip).toList()) {
            if (line.matches("\\[.*\\S.*]")) {
                hasRule = true;
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                if (!hasRule) {
                    throw new UserError(messages.get("noRule", file, line));
                }
                keys.add(line);
            }
        }
        return keys;
    }
}
