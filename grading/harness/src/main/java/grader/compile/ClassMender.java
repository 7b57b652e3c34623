package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.source.Member;
import grader.source.Outline;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Mends a class that is at odds with its supertypes, or whose header is wrong, so that its methods still run. */
final class ClassMender {
    private static final Pattern CLAUSE = Pattern.compile("\\b(extends|implements|permits)\\b");

    private final Draft draft;

    ClassMender(Draft draft) {
        this.draft = draft;
    }

    /** Gives the class what it lacks, as code that throws. False if that error is about something else. */
    boolean complete(Member type, Problem error, Failure why, JavacRun run) {
        Inheritance inheritance = run.inheritanceAt(draft.source(), type.open()).orElse(null);
        if (inheritance == null || !type.hasBody()) {
            return false;
        }
        boolean lacksMethods = error.code().equals("does.not.override.abstract")
                || (error.code().equals("abstract.cant.be.instantiated")
                        && draft.outline().says(type, "enum"));
        if (lacksMethods && draft.tries("abstract " + inheritance.className())) {
            Outline outline = draft.outline();
            for (Member member : type.members()) {
                if (member.kind() == Member.Kind.OTHER && outline.says(member, "abstract")) {
                    String header = outline.headerOf(member).replaceAll("\\babstract\\b|;$", "");
                    draft.edits().replace(member, header + draft.brokenBody(outline.lineAt(member.start()), "", why));
                }
            }
            supply(type, inheritance, inheritance.forgottenMethods(), "", why);
            return true;
        }
        boolean lacksConstructor = error.startsWithAny("var.not.initialized.in.default")
                || (error.startsWithAny("cant.apply.symbol") && error.offset() <= type.open());
        if (lacksConstructor && draft.tries("constructor " + inheritance.className())) {
            supply(type, inheritance, Map.of("<init>()V", type.name() + "()"), inheritance.superCall(), why);
            return true;
        }
        return false;
    }

    /** @param headers by name and descriptor */
    void supply(Member type, Inheritance inheritance, Map<String, String> headers, String superCall, Failure why) {
        int line = draft.outline().lineAt(type.close());
        headers.forEach((key, header) -> {
            draft.append(type, header + draft.brokenBody(line, superCall, why));
            draft.supplied().add(inheritance.className() + '#' + key);
        });
    }

    /** Each try keeps less of the header. False when there is nothing left to try. */
    boolean mendHeader(Member type, Problem error, Failure why, boolean isSyntax) {
        if (!type.hasBody() || error.offset() > type.open()) {
            return false;
        }
        if (!isSyntax && dropSupertype(type, error)) {
            draft.reshape(why);
            return true;
        }
        Outline outline = draft.outline();
        String keyword = Stream.of("interface", "enum", "record")
                .filter(word -> outline.says(type, word))
                .findFirst()
                .orElse(outline.says(type, "abstract") ? "abstract class" : "class");
        String header = outline.headerOf(type);
        Matcher name =
                Pattern.compile("\\b" + Pattern.quote(type.name()) + "\\b").matcher(header);
        String rest = name.find()
                ? header.substring(name.end())
                        .replaceAll("\\b(extend|implement)\\b", "$1s")
                        .replaceAll("\\b(extends|implements)\\s*+(?=implements\\b|$)", "")
                : "";
        boolean isNested = outline.around(type.start()).size() > 1;
        String access = isNested
                ? outline.says(type, "static") ? "static " : ""
                : type.name().equals(draft.unit().className()) ? "public " : "";
        String start = access + keyword + " " + type.name();
        if (draft.tries("header " + type.name()) && !header.equals(start + rest)) {
            draft.edits().replace(type.start(), type.open(), start + rest);
            if (!header.endsWith(type.name() + rest)) {
                draft.obscure(why, true);
            }
        } else if (!keyword.equals("record") && draft.tries("bare header " + type.name())) {
            draft.edits().replace(type.start(), type.open(), start);
            if (!rest.isBlank()) {
                draft.obscure(why, true);
            }
        } else {
            return false;
        }
        return true;
    }

    /** Takes out the one name, after {@code extends}, {@code implements} or {@code permits}, that holds the error. */
    private boolean dropSupertype(Member type, Problem error) {
        char[] header =
                draft.outline().code().substring(type.start(), type.open()).toCharArray();
        for (int at = 0, depth = 0; at < header.length; at++) {
            char character = header[at];
            depth += character == '<' || character == '(' ? 1 : 0;
            header[at] = depth > 0 ? '?' : character;
            depth -= character == '>' || character == ')' ? 1 : 0;
        }
        String flat = new String(header);
        int offset = error.offset() - type.start();
        List<Integer> clauses =
                CLAUSE.matcher(flat).results().map(found -> found.start()).toList();
        int clause = clauses.stream()
                .filter(start -> start < offset)
                .reduce((_, later) -> later)
                .orElse(-1);
        if (clause < 0) {
            return false;
        }
        int clauseEnd =
                clauses.stream().filter(start -> start > offset).findFirst().orElse(flat.length());
        int commaBefore = flat.lastIndexOf(',', offset);
        int commaAfter = flat.indexOf(',', offset);
        boolean hasNext = commaAfter >= 0 && commaAfter < clauseEnd;
        int from = commaBefore > clause ? commaBefore : hasNext ? flat.indexOf(' ', clause) : clause;
        int to = !hasNext ? clauseEnd : commaBefore > clause ? commaAfter : commaAfter + 1;
        draft.edits().replace(type.start() + Math.clamp(from, clause, to), type.start() + to, " ");
        return true;
    }
}
