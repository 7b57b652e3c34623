package grader.cli.run;

import grader.cli.marks.Adjustments;
import grader.cli.marks.Roster;
import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The instructor's last word, which {@code run} and {@code merge} take. */
final class MarkOptions {
    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description =
                    "CSV with the columns submission, student, group: names clones, gives both members of a pair the mark, and lists who handed in nothing. Later runs keep it.")
    private @Nullable Path roster;

    @Option(
            names = "--adjust",
            paramLabel = "FILE",
            description =
                    "CSV with the columns student, question, points, change, reason: penalties, appeals, and marks for flagged uploads. Later runs keep it.")
    private @Nullable Path adjustments;

    /** Each of the two comes from its option, else from the header, else from the folder's earlier results. */
    Results applyTo(Results header, Optional<Results> earlier, Language language) {
        List<RosterRow> rows =
                header.roster().isEmpty() ? earlier.orElse(header).roster() : header.roster();
        List<Adjustment> decisions =
                header.adjustments().isEmpty() ? earlier.orElse(header).adjustments() : header.adjustments();
        return header.with(
                roster == null ? rows : Roster.read(roster, language),
                adjustments == null ? decisions : Adjustments.read(adjustments, language));
    }
}
