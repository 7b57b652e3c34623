package grader.cli.marks;

import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.HandMark;
import grader.text.Language;
import grader.text.Messages;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A file given to {@code --adjust}: a sheet of adjustments, or what the marking page saved. */
public sealed interface AdjustFile {
    Path path();

    /** What a row or a line of the file says. */
    record Row<T>(Path file, long number, T value) {
        /** Makes an error name this row. */
        <R> R explain(Messages messages, Supplier<R> step) {
            try {
                return step.get();
            } catch (UserError error) {
                throw new UserError(
                        messages.get("sheet.error", place(messages), String.valueOf(error.getMessage())), error);
            }
        }

        String place(Messages messages) {
            return messages.get(
                    value instanceof HandMark mark && mark.file() != null ? "place.line" : "place.row", file, number);
        }
    }

    record OfAdjustments(Path path, List<Row<Adjustment>> rows) implements AdjustFile {}

    record OfHandMarks(Path path, List<Row<HandMark>> rows) implements AdjustFile {}

    /** @param total the rubric of the run */
    static AdjustFile read(Path file, Part total, Language language) {
        Messages messages = Messages.of(AdjustFile.class, language);
        String text = UserFile.text(file, messages);
        return text.stripLeading().startsWith("{")
                ? new OfHandMarks(file, MarkingFile.parse(file, text, total, messages))
                : new OfAdjustments(
                        file, AdjustmentSheet.parse(file, UserFile.legible(file, text, messages), total, messages));
    }

    /** The adjustments that were given to the shards of a run, and waited for the merge. */
    static AdjustFile ofShard(Path folder, List<Adjustment> adjustments) {
        return new OfAdjustments(
                folder,
                IntStream.range(0, adjustments.size())
                        .mapToObj(index -> new Row<>(folder, index + 1, adjustments.get(index)))
                        .toList());
    }
}
