package grader.cli.run;

import grader.cli.results.Results.Shard;
import grader.cli.store.OutputFolder;
import grader.text.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** How a class is shared out among machines. */
final class Sharding implements ITypeConverter<Shard> {
    /** Holds a fingerprint of the whole class's ids: shards of two different classes would leave students out. */
    private static final String CLASS_STAMP = "shard.txt";

    @Override
    public Shard convert(String text) {
        Matcher numbers = Pattern.compile("([1-9]\\d{0,3})/([1-9]\\d{0,3})").matcher(text);
        if (!numbers.matches() || Integer.parseInt(numbers.group(1)) > Integer.parseInt(numbers.group(2))) {
            throw new TypeConversionException("'" + text + "' is not I/N, with I from 1 to N");
        }
        return new Shard(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    }

    /** By the id alone, so that a latecomer moves nobody to another shard. */
    static boolean holds(@Nullable Shard shard, String id) {
        return shard == null || Long.parseLong(Fingerprint.of(id), 0, 12, 16) % shard.count() == shard.index() - 1;
    }

    static void stamp(OutputFolder out, @Nullable Shard shard, List<String> classIds) {
        if (shard == null) {
            out.delete(CLASS_STAMP);
        } else {
            out.write(CLASS_STAMP, Fingerprint.of(String.join("/", classIds)) + '\n');
        }
    }

    static String stampOf(Path folder) throws IOException {
        return Files.readString(folder.resolve(CLASS_STAMP)).strip();
    }
}
