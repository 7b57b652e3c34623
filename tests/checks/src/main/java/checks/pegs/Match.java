package checks.pegs;

import static java.util.stream.Collectors.joining;

import grader.api.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One game at the keyboard: what is typed, and what the player sees after each guess. */
public final class Match {
    private final Trial trial;
    private final Referee referee;
    private final String separator;
    private final int linesBefore;
    private final List<String> lines = new ArrayList<>();

    /** For each guess, how many lines have been typed once it is. */
    private final List<Integer> linesUpTo = new ArrayList<>(List.of(0));

    private List<String> refused = List.of();
    private List<int[]> typed;
    private String heading = "";

    public Match(Trial trial, Referee referee, String separator) {
        this.trial = trial;
        this.referee = referee;
        this.separator = separator;
        linesBefore = trial.terminal().linesRead();
        typed = referee.game().allThatIsTyped();
    }

    /** Shares these lines out before the guesses, the last of which gets one at least. */
    public Match refusing(List<String> wrongLines) {
        refused = wrongLines;
        return this;
    }

    /** As one of several games in the same program, which would read each other's spare guesses. */
    public Match inASeries(String newHeading) {
        heading = newHeading;
        typed = referee.game().guesses();
        return this;
    }

    public Match play(Runnable program) {
        int guesses = referee.game().guesses().size();
        for (int guess = 0; guess < typed.size(); guess++) {
            if (guess < guesses) {
                lines.addAll(refused.subList(refused.size() * guess / guesses, refused.size() * (guess + 1) / guesses));
            }
            lines.add(Pegs.join(typed.get(guess), separator));
            linesUpTo.add(lines.size());
        }
        trial.given(() -> heading + referee.secretLine() + trial.terminal().transcript());
        trial.terminal().type(lines);
        program.run();
        referee.verifyStart(refused.isEmpty() ? guessesRead() : linesRead());
        return this;
    }

    public Referee referee() {
        return referee;
    }

    public int guessesRead() {
        return (int) linesUpTo.stream().filter(count -> count <= linesRead()).count() - 1;
    }

    /** What was shown between that many guesses and the next line. */
    public String shownAfter(int guesses) {
        return trial.terminal().printedAfter(linesUpTo.get(guesses));
    }

    /** For each guess read, all that was shown since the one before. */
    public List<String> shownBeforeEachGuess() {
        return IntStream.range(
                        0, Math.min(guessesRead(), referee.game().guesses().size()))
                .mapToObj(guess -> IntStream.range(linesUpTo.get(guess), linesUpTo.get(guess + 1))
                        .mapToObj(trial.terminal()::printedAfter)
                        .collect(joining()))
                .toList();
    }

    /** With refused lines, it takes a game without any to have been judged before. */
    public void verifyEnd() {
        if (!refused.isEmpty() && guessesRead() < referee.game().guesses().size()) {
            throw trial.wrong("refused.charged");
        }
        referee.verifyEnd(guessesRead(), this::shownAfter);
    }

    private int linesRead() {
        return trial.terminal().linesRead() - linesBefore;
    }
}
