package checks.pegs;

import grader.api.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Grades a method that reads a guess at the keyboard. */
public final class Typing {
    /** What a player might type to stop. */
    public static final List<String> GOODBYES = List.of("q", "quit", "quitter", "stop", "fin", "exit", "abandon", "-1");

    private static final List<String> PLEAS = List.of("triche", "aide", "indice", "solution", "?");
    private static final int MOST_LINES_SHOWN = 4;

    private final Trial trial;
    private final String separator;
    private final List<String> typedBefore = new ArrayList<>();

    public Typing(Trial trial, String separator) {
        this.trial = trial;
        this.separator = separator;
    }

    /** Types lines that must be refused, then the guess, which {@code read} must give. */
    public void expect(List<String> refused, int[] guess, Supplier<int[]> read) {
        var lines = new ArrayList<>(refused);
        lines.add(Pegs.join(guess, separator));
        int earlier = typedBefore.size();
        trial.given(() -> (earlier == 0 ? "" : trial.text("typing.earlier", typedBefore.get(earlier - 1)) + "\n")
                + trial.text("typing.lines") + "\n  "
                + lastRead(lines, trial.terminal().linesRead() - earlier));
        trial.terminal().type(lines);
        int[] stored = read.get();
        int linesRead = trial.terminal().linesRead() - earlier;
        if (linesRead == 0) {
            throw trial.wrong("typing.unread");
        }
        if (linesRead < lines.size()) {
            throw trial.wrong("typing.accepted", lines.get(linesRead - 1))
                    .comparing(Pegs.draw(guess), Pegs.draw(stored))
                    .hint(new WrongLine(lines.get(linesRead - 1), separator, stored).hint());
        }
        if (!Arrays.equals(stored, guess)) {
            throw trial.wrong(refused.isEmpty() ? "typing.stored" : "typing.storedAfterRefusal")
                    .comparing(Pegs.draw(guess), Pegs.draw(stored));
        }
        typedBefore.addAll(lines);
    }

    /**
     * Plays with lines to refuse that ask for help; or without any, if the program or its reader cannot refuse a line,
     * which costs other points.
     */
    public static void withPleas(Trial trial, String reader, Consumer<List<String>> play) {
        if (trial.standsIn(reader) || trial.thrownBy(() -> play.accept(PLEAS)).isPresent()) {
            play.accept(List.of());
        }
    }

    private static String lastRead(List<String> lines, int read) {
        if (lines.size() <= MOST_LINES_SHOWN) {
            return String.join("\n  ", lines);
        }
        int first = Math.max(0, read - MOST_LINES_SHOWN);
        return (first == 0 ? "" : "[...]\n  ") + String.join("\n  ", lines.subList(first, Math.max(read, 1)));
    }

    /** For a stand-in: passes over the lines that a check types to be refused, and plants the next. */
    public static void plant(Trial trial, int[] pegs, String pattern) {
        String line = Stream.generate(trial.terminal()::readLine)
                .filter(typed -> typed.matches(pattern))
                .findFirst()
                .orElseThrow();
        System.arraycopy(Pegs.of(line.replace(" ", "")), 0, pegs, 0, pegs.length);
    }
}
