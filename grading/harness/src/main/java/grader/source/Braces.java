package grader.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a brace is missing, or is one too many. Of all the single changes, it takes the one that leaves methods
 * in classes, statements in methods, and the fewest lines at odds with their indentation.
 */
public final class Braces {
    /** Every change is tried on the whole text, so the time goes as the square of this. */
    private static final int MOST_MARKS = 6_000;

    private static final int MOST_CHANGES = 4;
    private static final int OUT_OF_PLACE = 50;
    private static final int TAB = 4;
    private static final int LONGEST_HEADER = 400;
    private static final Pattern TYPE_HEADER = Pattern.compile("(?<![\\w.])(class|interface|enum|record)\\s+\\w");
    private static final Pattern ANONYMOUS_HEADER = Pattern.compile(
            "(\\bnew\\s[\\w.<>,?\\s]++\\([^{]*\\)|(^|,)\\s*+[A-Z][A-Z0-9_]++\\s*+(\\([^{]*\\))?)\\s*+$");
    private static final Pattern STATEMENT = Pattern.compile(
            "(if|for|while|do|switch|return|try|else|throw|break|continue|case|new|yield|assert)\\b|System\\.|[a-z][\\w.\\[\\]]*+\\s*+[(=+-]");
    private static final Pattern MEMBER =
            Pattern.compile("(public|protected|private|static)\\b|[\\w.]++(<[^(]*>)?[\\[\\]]*+\\s++\\w++\\s*+\\(");

    private static final Pattern ARRAY_VALUES = Pattern.compile("[=\\]]\\s*+\\{[^;]*+;$");

    private static final Pattern ENUM_WITHOUT_BRACE = Pattern.compile("\\benum\\s++\\w++(?=[^{]*+$)");

    private enum Kind {
        OPENS_CLASS,
        OPENS_CODE,
        CLOSES,
        MEMBER_LINE,
        STATEMENT_LINE,
        OTHER_LINE
    }

    /** A brace, or the start of a line. The indentation is -1 where it tells nothing. */
    private record Mark(Kind kind, int offset, int indentation) {}

    /** Puts a brace in before the mark of that rank, or takes that mark out. */
    private record Change(int rank, Mark mark, boolean adds) {}

    /** @param offset of a brace that was put in or taken out, in the mended text */
    public record Fault(int offset, boolean isUnclosed) {}

    /** The text with braces that match, and its lines at their numbers. */
    public record Mended(Outline outline, List<Fault> faults) {}

    private final List<Mark> marks = new ArrayList<>();
    private final List<Change> closings = new ArrayList<>();
    private final List<Change> openings = new ArrayList<>();
    private final String code;
    private int excess;
    private int statementStart;
    private int statementIndentation;
    private boolean inStatement;

    private Braces(Outline outline) {
        code = outline.code();
        for (int start = 0; start < code.length() && marks.size() <= MOST_MARKS; ) {
            int end = code.indexOf('\n', start) < 0 ? code.length() : code.indexOf('\n', start);
            readLine(start, end);
            start = end + 1;
        }
    }

    /** Nothing if a few changes do not make them match. */
    public static Optional<Mended> mend(Outline unbalanced) {
        Outline outline = unbalanced;
        var faults = new ArrayList<Fault>();
        while (!outline.isBalanced()) {
            var braces = new Braces(outline);
            Optional<Change> best = faults.size() < MOST_CHANGES ? braces.bestChange() : Optional.empty();
            if (best.isEmpty()) {
                return Optional.empty();
            }
            int at = best.get().mark.offset;
            var text = new StringBuilder(outline.text());
            if (best.get().adds) {
                text.insert(at, best.get().mark.kind == Kind.CLOSES ? '}' : '{');
                faults.replaceAll(fault -> new Fault(fault.offset + (fault.offset >= at ? 1 : 0), fault.isUnclosed));
            } else {
                text.setCharAt(at, ' ');
            }
            faults.add(new Fault(at, braces.excess > 0));
            outline = new Outline(text.toString());
        }
        return Optional.of(new Mended(outline, faults));
    }

    private void readLine(int start, int end) {
        String line = code.substring(start, end).stripTrailing();
        int first = start + line.length() - line.stripLeading().length();
        if (line.isEmpty()) {
            return;
        }
        int indentation =
                code.substring(start, first).replace("\t", " ".repeat(TAB)).length();
        Kind kind = kindOf(line.strip());
        if (code.charAt(first) != '}' && code.charAt(first) != '{' && (!inStatement || kind == Kind.MEMBER_LINE)) {
            marks.add(new Mark(kind, first, indentation));
            inStatement = false;
        }
        int last = start + line.length();
        ENUM_WITHOUT_BRACE
                .matcher(line)
                .results()
                .forEach(name -> openings.add(
                        new Change(marks.size(), new Mark(Kind.OPENS_CLASS, start + name.end(), indentation), true)));
        for (int at = first; at < last; at++) {
            char character = code.charAt(at);
            statementIndentation = inStatement ? statementIndentation : indentation;
            if (character == '{') {
                marks.add(new Mark(kindOfBlock(at), at, at == first ? indentation : statementIndentation));
            } else if (character == '}') {
                marks.add(new Mark(Kind.CLOSES, at, at == first ? indentation : -1));
            }
            excess += character == '{' ? 1 : character == '}' ? -1 : 0;
            inStatement = "{};".indexOf(character) < 0;
            statementStart = inStatement ? statementStart : at + 1;
        }
        int closing = ARRAY_VALUES.matcher(line).find() ? last - 1 : last;
        closings.add(new Change(marks.size(), new Mark(Kind.CLOSES, closing, -1), true));
        if (inStatement) {
            openings.add(new Change(marks.size(), new Mark(kindOfBlock(last), last, statementIndentation), true));
        }
    }

    private static Kind kindOf(String line) {
        if (TYPE_HEADER.matcher(line).find()) {
            return Kind.OTHER_LINE;
        }
        if (STATEMENT.matcher(line).lookingAt()) {
            return Kind.STATEMENT_LINE;
        }
        return MEMBER.matcher(line).lookingAt() ? Kind.MEMBER_LINE : Kind.OTHER_LINE;
    }

    private Kind kindOfBlock(int brace) {
        String header = code.substring(Math.max(statementStart, brace - LONGEST_HEADER), brace);
        return TYPE_HEADER.matcher(header).find()
                        || ANONYMOUS_HEADER.matcher(header).find()
                ? Kind.OPENS_CLASS
                : Kind.OPENS_CODE;
    }

    private Optional<Change> bestChange() {
        if (marks.size() > MOST_MARKS) {
            return Optional.empty();
        }
        var removals = new ArrayList<Change>();
        for (int rank = 0; rank < marks.size(); rank++) {
            Kind kind = marks.get(rank).kind;
            if (excess > 0 ? kind == Kind.OPENS_CLASS || kind == Kind.OPENS_CODE : kind == Kind.CLOSES) {
                removals.add(new Change(rank, marks.get(rank), false));
            }
        }
        record Trial(Change change, int cost) {}
        return Stream.concat((excess > 0 ? closings : openings).stream(), removals.stream())
                .map(change -> new Trial(change, costAfter(change)))
                .min(Comparator.comparingInt(Trial::cost)
                        .thenComparing(trial -> trial.change.adds || !isDoubled(trial.change.mark.offset))
                        .thenComparingInt(trial -> -trial.change.rank))
                .map(Trial::change);
    }

    private boolean isDoubled(int brace) {
        return brace > 0 && code.charAt(brace - 1) == code.charAt(brace);
    }

    private int costAfter(Change change) {
        var open = new ArrayDeque<Mark>();
        int cost = 0;
        for (int rank = 0; rank <= marks.size(); rank++) {
            if (rank == change.rank && change.adds) {
                cost += costOf(change.mark, open);
            }
            if (rank < marks.size() && (rank != change.rank || change.adds)) {
                cost += costOf(marks.get(rank), open);
            }
        }
        return cost;
    }

    private static int costOf(Mark mark, ArrayDeque<Mark> open) {
        Mark block = open.peek();
        switch (mark.kind) {
            case OPENS_CLASS, OPENS_CODE -> {
                open.push(mark);
                return block == null && mark.kind == Kind.OPENS_CODE ? OUT_OF_PLACE : 0;
            }
            case CLOSES -> {
                open.poll();
                return block == null
                        ? OUT_OF_PLACE
                        : mark.indentation < 0 || mark.indentation == block.indentation ? 0 : 2;
            }
            default -> {
                Kind home = mark.kind == Kind.MEMBER_LINE ? Kind.OPENS_CLASS : Kind.OPENS_CODE;
                boolean isOutOfPlace = mark.kind != Kind.OTHER_LINE && (block == null || block.kind != home);
                return (isOutOfPlace ? OUT_OF_PLACE : 0) + oddness(mark.indentation, block);
            }
        }
    }

    /** A line is one step to the right of its block. */
    private static int oddness(int indentation, @Nullable Mark block) {
        if (block == null) {
            return indentation > 0 ? 1 : 0;
        }
        return indentation <= block.indentation || indentation > block.indentation + TAB ? 1 : 0;
    }
}
