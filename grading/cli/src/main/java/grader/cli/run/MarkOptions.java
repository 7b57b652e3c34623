package grader.cli.run;

import grader.cli.marks.AdjustFile;
import grader.cli.marks.Amendment;
import grader.cli.marks.Part;
import grader.cli.marks.Roster;
import grader.cli.marks.SubmissionNames;
import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The instructor's last word, which {@code run} and {@code merge} take. */
final class MarkOptions {
    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description =
                    "CSV with the columns submission, student, group: names clones, gives both members of a pair the mark, and lists who handed in nothing. Later runs keep it.")
    private @Nullable Path rosterPath;

    @Option(
            names = "--adjust",
            paramLabel = "FILE",
            description =
                    "CSV with the columns student, question, points, change, reason (penalties, appeals, marks for flagged uploads), or a file saved by the marking page. Repeatable. Later runs keep it.")
    private List<Path> adjustPaths = new ArrayList<>();

    @Option(
            names = "--confirm",
            paramLabel = "NAME",
            description =
                    "Keep this student's adjustments and points given by hand, though the work has changed. Repeatable.")
    private List<String> confirmed = new ArrayList<>();

    @Option(names = "--overrule", description = "Where two markers give different points, the file given last wins.")
    private boolean overrule;

    @Option(
            names = "--restore",
            paramLabel = "NAME",
            description = "Take this submission as given now, though a resubmission had replaced it. Repeatable.")
    private List<String> restored = new ArrayList<>();

    private @Nullable List<RosterRow> roster;
    private List<AdjustFile> files = List.of();

    boolean changesMarks() {
        return rosterPath != null || !adjustPaths.isEmpty() || !confirmed.isEmpty();
    }

    /**
     * Reads the files, so that a mistake in one stops the command before it has graded anything.
     *
     * @param header with the folder's decisions so far
     * @param samples results that have the rubric of this run
     */
    void read(Results header, List<SubmissionResult> samples, Messages messages) {
        Part total = Part.totalOf(samples);
        roster = rosterPath == null ? roster : Roster.read(rosterPath, messages.language());
        if (!adjustPaths.isEmpty()) {
            files = adjustPaths.stream()
                    .map(path -> AdjustFile.read(path, total, messages.language()))
                    .toList();
        }
        if (header.shard() != null) {
            if (!confirmed.isEmpty() || files.stream().anyMatch(AdjustFile.OfHandMarks.class::isInstance)) {
                throw new UserError(messages.get("shard.forMerge"));
            }
        } else if (files.isEmpty()) {
            Amendment.requireQuestions(header.adjustments(), total, messages.language());
        }
    }

    /** What the shards were given serves where the merge is given nothing. */
    void fallBackOn(Results shards, Path folder) {
        roster = shards.roster().isEmpty() ? null : shards.roster();
        files = shards.adjustments().isEmpty() ? List.of() : List.of(AdjustFile.ofShard(folder, shards.adjustments()));
    }

    /** @throws UserError if the folder has lost its roster and adjustments, and the options do not give them again */
    void requireDecisions(FolderHistory history, Path out, Messages messages) {
        if (history.hasLostDecisions() && (rosterPath == null || adjustPaths.isEmpty())) {
            throw new UserError(messages.get("lost.decisions", out));
        }
    }

    /** Those of the given submissions that {@code --restore} names. */
    Set<String> restoredAmong(Collection<String> ids, Messages messages) {
        var names = new SubmissionNames<>(ids, id -> id);
        var chosen = new HashSet<String>();
        for (String name : restored) {
            List<String> found = names.find(name);
            if (found.size() != 1) {
                throw new UserError(messages.get("restore.unknown", name));
            }
            chosen.add(found.getFirst());
        }
        return chosen;
    }

    /** @param results with the folder's decisions so far */
    Results applyTo(Results results, Map<String, Set<String>> superseded, Summary summary) {
        Results named = results.with(roster == null ? results.roster() : roster, results.adjustments());
        if (results.shard() != null) {
            return files.isEmpty() ? named : named.with(named.roster(), untiedAdjustments());
        }
        Amendment amendment = new Amendment(named, summary.messages().language())
                .take(files, superseded, overrule)
                .confirm(confirmed);
        amendment.notices().forEach(summary::note);
        return amendment.results();
    }

    /** A shard lacks most of the people whom they name. */
    private List<Adjustment> untiedAdjustments() {
        return files.stream()
                .flatMap(file -> ((AdjustFile.OfAdjustments) file).rows().stream())
                .map(AdjustFile.Row::value)
                .toList();
    }
}
