package grader.cli.run;

import grader.cli.options.UserError;
import grader.cli.results.Results;
import grader.cli.results.Results.Shard;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes sure that some output folders are all the shards of one run, each once. */
final class ShardFolders {
    /** One shard's folder, and what it holds. */
    record Graded(Path folder, Results results) {}

    private ShardFolders() {}

    /** Returns the header of the whole class. */
    static Results requireWhole(List<Graded> parts, Messages messages) throws IOException {
        Graded first = parts.getFirst();
        int count = shardOf(first, messages).count();
        var folders = new HashMap<Integer, Path>();
        for (Graded part : parts) {
            Shard shard = shardOf(part, messages);
            Optional<String> difference =
                    shard.count() == count ? difference(first, part) : Optional.of("differs.count");
            if (difference.isPresent()) {
                throw new UserError(
                        messages.get("shard.mismatch", first.folder(), part.folder(), messages.get(difference.get())));
            }
            Path twin = folders.put(shard.index(), part.folder());
            if (twin != null) {
                throw new UserError(messages.get("shard.repeated", shard, twin, part.folder()));
            }
        }
        for (int index = 1; index <= count; index++) {
            if (!folders.containsKey(index)) {
                throw new UserError(messages.get("shard.missing", new Shard(index, count)));
            }
        }
        return first.results().withSubmissions(List.of()).withWork(Map.of()).inShard(null);
    }

    private static Shard shardOf(Graded part, Messages messages) {
        Shard shard = part.results().shard();
        if (shard == null) {
            throw new UserError(messages.get("shard.whole", part.folder()));
        }
        return shard;
    }

    private static Optional<String> difference(Graded one, Graded other) throws IOException {
        if (!Sharding.stampOf(one.folder()).equals(Sharding.stampOf(other.folder()))) {
            return Optional.of("differs.class");
        }
        if (!one.results().roster().equals(other.results().roster())
                || !one.results().adjustments().equals(other.results().adjustments())) {
            return Optional.of("differs.marks");
        }
        return Headers.difference(one.results(), other.results());
    }
}
