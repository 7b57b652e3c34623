package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.source.Braces;
import grader.source.Member;
import grader.source.Member.Kind;
import grader.source.Outline;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Mends a file that javac cannot parse. After its first error the parser is lost, and blames code that is right. */
final class SyntaxMender {
    private static final Pattern BARE_NAMES = Pattern.compile("[^(){}=]*+");
    private static final Pattern CONFLICT_MARKER = Pattern.compile("(?m)^(<{7}|\\|{7}|={7}|>{7})( .*)?$");

    private final Draft draft;
    private final Mender mender;
    private final Blame blame;
    private final Explainer explainer;

    SyntaxMender(Draft draft, Mender mender, Blame blame, Explainer explainer) {
        this.draft = draft;
        this.mender = mender;
        this.blame = blame;
        this.explainer = explainer;
    }

    /** False if the file is beyond repair. */
    boolean mend(List<Problem> errors, JavacRun run) {
        Outline outline = draft.outline();
        List<MatchResult> markers =
                CONFLICT_MARKER.matcher(outline.code()).results().toList();
        if (!markers.isEmpty()) {
            mendConflicts(markers, errors);
            return true;
        }
        if (!outline.isBalanced()) {
            return mendBraces(errors);
        }
        Problem first = errors.getFirst();
        // javac takes a file with a member outside its class for a compact one, and faults something else.
        Optional<Member> stray =
                outline.stray().filter(member -> first.isAboutCompactFile() || member.end() <= first.offset());
        if (stray.isPresent()) {
            Problem moved = first.movedTo(
                    stray.get().start(), outline.lineAt(stray.get().start()));
            return mender.mend(moved, draft.complaints().error(moved, explainer.error("outsideClass")), run);
        }
        Problem error = atItsCause(first, outline);
        Failure why = blame.of(draft, error);
        List<Member> path = outline.around(error.offset());
        boolean isMended = Mender.bodyAround(error, outline).isEmpty()
                && (mendCharacter(error)
                        || mendEnum(path, why)
                        || (!path.isEmpty() && mendSemicolon(path.getLast(), error)));
        return isMended || mender.mend(error, why, run);
    }

    /** The parser only notices that a member is unfinished at the first word of the next one. */
    private static Problem atItsCause(Problem error, Outline outline) {
        return outline.around(error.offset() - 1).stream()
                .filter(member -> !member.finished() && member.end() < error.offset())
                .findFirst()
                .map(member -> error.movedTo(member.end(), outline.lineAt(member.end())))
                .orElse(error);
    }

    /** The first version gives the class its shape. Nothing tells which one is meant, so no method in it runs. */
    private void mendConflicts(List<MatchResult> markers, List<Problem> errors) {
        Outline before = draft.outline();
        int firstLine = before.lineAt(markers.getFirst().start());
        Failure why = draft.complaints()
                .error(
                        firstFrom(markers.getFirst().start(), errors),
                        explainer.error("conflict").at(draft.at(firstLine)));
        char[] text = before.text().toCharArray();
        for (int i = 0; i < markers.size(); i++) {
            MatchResult marker = markers.get(i);
            boolean opensOtherVersion = "=|".indexOf(marker.group().charAt(0)) >= 0 && i + 1 < markers.size();
            for (int at = marker.start();
                    at < (opensOtherVersion ? markers.get(i + 1).start() : marker.end());
                    at++) {
                text[at] = text[at] == '\n' ? '\n' : ' ';
            }
        }
        draft.rewrite(new Outline(new String(text)));
        for (int i = 0; i + 1 < markers.size() && draft.outline().isBalanced(); i++) {
            if (markers.get(i).group().startsWith("<")) {
                breakMethods(
                        draft.outline().members(),
                        markers.get(i).start(),
                        markers.get(i + 1).end(),
                        why);
            }
        }
    }

    private boolean mendBraces(List<Problem> errors) {
        Optional<Braces.Mended> mended = Braces.mend(draft.outline());
        if (mended.isEmpty()) {
            draft.complaints().error(errors.getFirst(), explainer.error("braces.unmatched"));
            return false;
        }
        draft.rewrite(mended.get().outline());
        for (Braces.Fault fault : mended.get().faults()) {
            int line = draft.outline().lineAt(fault.offset());
            // A quote that is not closed hides braces, or shows some.
            Failure why = errors.stream()
                    .filter(error -> error.startsWithAny("unclosed") && error.line() == line)
                    .findFirst()
                    .map(quote -> blame.of(draft, quote))
                    .orElseGet(() -> draft.complaints()
                            .error(
                                    firstFrom(fault.offset(), errors),
                                    explainer
                                            .error(fault.isUnclosed() ? "braces.unclosed" : "braces.unopened")
                                            .at(draft.at(line))));
            breakMethods(draft.outline().members(), fault.offset(), fault.offset() + 1, why);
        }
        return true;
    }

    private void breakMethods(List<Member> members, int from, int to, Failure why) {
        for (Member member : members) {
            if (member.overlaps(from, to) && member.kind() == Kind.METHOD && member.hasBody()) {
                draft.breakBody(member, Math.min(from, member.close()), "", why);
            } else if (member.overlaps(from, to)) {
                breakMethods(member.members(), from, to, why);
            }
        }
    }

    private static Problem firstFrom(int offset, List<Problem> errors) {
        return errors.stream()
                .filter(error -> error.offset() >= offset)
                .findFirst()
                .orElse(errors.getLast());
    }

    /** A stray sign between words, or a Windows path in a comment. */
    private boolean mendCharacter(Problem error) {
        String text = draft.outline().text();
        int at = switch (error.code()) {
            case "illegal.char" -> error.offset();
            case "illegal.unicode.esc" -> text.lastIndexOf("\\u", error.offset());
            default -> -1;
        };
        if (at < 0 || at >= text.length() || text.charAt(at) == '\n') {
            return false;
        }
        draft.edits().replace(at, at + 1, " ");
        return true;
    }

    /** The enum is at fault, but the methods that use its constants are not. */
    private boolean mendEnum(List<Member> path, Failure why) {
        Outline outline = draft.outline();
        Optional<Member> found = path.stream()
                .filter(type -> type.hasBody()
                        && outline.says(type, "enum")
                        && BARE_NAMES.matcher(outline.bodyOf(type)).matches())
                .findFirst();
        if (found.isEmpty() || !draft.tries("enum " + found.get().name())) {
            return false;
        }
        Member type = found.get();
        draft.edits().replace(type.open() + 1, type.close(), String.join(",", Outline.wordsOf(outline.bodyOf(type))));
        draft.condemn(type, why);
        return true;
    }

    private boolean mendSemicolon(Member member, Problem error) {
        String code = draft.outline().code();
        int lineEnd = code.indexOf('\n', error.offset());
        boolean isUnfinished = !member.finished() && member.kind() == Kind.OTHER;
        boolean lacksItAtLineEnd = error.startsWithAny("expected")
                && lineEnd >= 0
                && code.substring(error.offset(), lineEnd).isBlank();
        if ((isUnfinished || lacksItAtLineEnd) && draft.tries("semicolon " + error.line())) {
            draft.edits().insert(isUnfinished ? member.end() : error.offset(), ";");
            return true;
        }
        return false;
    }
}
