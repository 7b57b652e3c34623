package grader.compile;

import static java.util.Objects.requireNonNull;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import grader.source.Member;
import grader.source.Member.Kind;
import grader.source.Outline;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes out of a file the least that makes an error go away. */
final class Mender {
    private static final Pattern BARE_NAMES = Pattern.compile("[^(){}=]*+");

    private static final int MOST_REPAIRS = 200;
    private static final int MOST_ROUNDS = 40;

    private final Draft draft;
    private int repairs;

    /** A gentle repair is tried once: if the error comes back, the member goes. */
    private final Set<String> tried = new HashSet<>();

    Mender(Draft draft) {
        this.draft = draft;
    }

    /** The method in whose body that error lies. */
    static Optional<Member> bodyAround(Problem error, Outline outline) {
        return outline.around(error.offset()).stream()
                .filter(member -> member.kind() == Kind.METHOD && member.hasBody() && error.offset() > member.open())
                .findFirst();
    }

    /** The parser only notices that a member is unfinished at the first word of the next one. */
    static Problem atItsCause(Problem syntaxError, Outline outline) {
        return outline.around(syntaxError.offset() - 1).stream()
                .filter(member -> !member.finished() && member.end() < syntaxError.offset())
                .findFirst()
                .map(member -> syntaxError.movedTo(member.end(), outline.lineAt(member.end())))
                .orElse(syntaxError);
    }

    /** False if nothing short of the whole file is to blame, or if it has too many errors to be worth going on. */
    boolean mend(Problem error, Failure why, boolean isSyntax) {
        if (++repairs > MOST_REPAIRS || draft.revisions() >= MOST_ROUNDS) {
            return false;
        }
        Outline outline = draft.outline();
        Optional<Member> method =
                bodyAround(error, outline).filter(body -> draft.whyBroken(body).isEmpty());
        if (method.isPresent()) {
            draft.breakBody(method.get(), error, why);
            return true;
        }
        if (isSyntax && mendCharacter(error)) {
            return true;
        }
        List<Member> path = outline.around(error.offset());
        if (path.isEmpty()) {
            return false;
        }
        Member member = path.get(path.size() - 1);
        if (isSyntax && (mendEnum(path, why) || mendSemicolon(member, error))) {
            return true;
        }
        if (path.size() == 1 && member.kind() == Kind.TYPE) {
            return mendClass(member, error, why);
        }
        // Left without its constants, an enum would fail at run time, far from the cause.
        Member owner = path.get(Math.max(0, path.size() - 2));
        boolean isConstants =
                path.size() > 2 && isEnum(owner) && owner.members().get(0) == member;
        remove(isConstants ? owner : member, error, why);
        return true;
    }

    private boolean isEnum(Member type) {
        return Outline.wordsOf(draft.outline().headerOf(type)).contains("enum");
    }

    /** A no-break space between words, or a Windows path in a comment. */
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
                        && isEnum(type)
                        && BARE_NAMES.matcher(outline.bodyOf(type)).matches())
                .findFirst();
        if (found.isEmpty() || !tried.add("enum " + found.get().name())) {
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
        boolean lacksItAtLineEnd = error.text().equals("';' expected")
                && lineEnd >= 0
                && code.substring(error.offset(), lineEnd).isBlank();
        if ((isUnfinished || lacksItAtLineEnd) && tried.add("semicolon " + error.line())) {
            draft.edits().insert(isUnfinished ? member.end() : error.offset(), ";");
            return true;
        }
        return false;
    }

    private boolean mendClass(Member type, Problem error, Failure why) {
        boolean isGraded = draft.unit().classes().stream()
                .anyMatch(
                        expected -> draft.outline().type(expected.simpleName()).orElse(null) == type);
        if (type.hasBody() && error.offset() <= type.open() && tried.add("class " + type.name())) {
            String access = type.name().equals(draft.unit().className()) ? "public " : "";
            Set<String> words = Outline.wordsOf(draft.outline().headerOf(type));
            if (isGraded || words.contains("class")) {
                draft.edits().replace(type.start(), type.open(), access + "class " + type.name());
                return true;
            }
        }
        if (!isGraded) {
            remove(type, error, why);
        }
        return !isGraded;
    }

    private void remove(Member member, Problem error, Failure why) {
        Outline outline = draft.outline();
        String header = outline.headerOf(member);
        Failure cause = member.kind() == Kind.METHOD ? why.comparing(null, Explainer.shown(header)) : why;
        boolean isMethod = member.kind() == Kind.METHOD && header.contains("(");
        // Any word of a garbled declaration may be its name.
        (isMethod ? Set.of(member.name()) : Outline.wordsOf(header)).forEach(name -> draft.forget(name, cause));
        if (isMethod ? isSecondOfItsKind(member, error) : member.kind() == Kind.TYPE) {
            draft.condemn(member, why);
        }
        if (isMethod && isSecondOfItsKind(member, error)) {
            breakNamesakes(member, error, why);
        }
        draft.edits().replace(member, statedConstant(member).orElse(""));
    }

    private boolean isSecondOfItsKind(Member method, Problem error) {
        return error.code().equals("already.defined")
                && draft.outline().code().startsWith(method.name(), error.offset());
    }

    /** Nothing tells which of two versions is meant, so the one that stays must not run. */
    private void breakNamesakes(Member second, Problem error, Failure why) {
        Outline outline = draft.outline();
        List<Member> path = outline.around(second.start());
        List<Member> earlier = (path.size() < 2
                        ? List.<Member>of()
                        : path.get(path.size() - 2).members())
                .stream()
                        .filter(other -> other.start() < second.start()
                                && other.hasBody()
                                && other.name().equals(second.name()))
                        .toList();
        String types = parameterTypes(second);
        List<Member> same = earlier.stream()
                .filter(other -> parameterTypes(other).equals(types))
                .toList();
        (same.isEmpty() ? earlier : same)
                .forEach(first ->
                        draft.breakBody(first, error.movedTo(first.open(), outline.lineAt(first.open())), why));
    }

    private String parameterTypes(Member method) {
        return draft.outline()
                .headerOf(method)
                .replaceAll("^[^(]*+|\\w++\\s*+(?=[,)])|(?<=\\)).*+|\\bfinal\\b|\\s", "");
    }

    /** The assignment gives its value, so the methods that use it need not fall with it. */
    private Optional<String> statedConstant(Member member) {
        Optional<ExpectedMember> stated = draft.unit().classes().stream()
                .flatMap(ExpectedClass::withNested)
                .filter(type -> draft.outline()
                        .type(type.path())
                        .filter(owner -> owner.members().contains(member))
                        .isPresent())
                .flatMap(type -> type.members().stream())
                .filter(field -> field.constant() != null && field.name().equals(member.name()))
                .findFirst()
                .filter(field -> member.kind() == Kind.OTHER && tried.add("constant " + field.name()));
        stated.ifPresent(field -> {
            draft.supplied().add(field.owner().name() + '#' + field.name() + field.descriptor());
            draft.whyRemoved(field.name()).ifPresent(why -> draft.condemn(member, why));
        });
        return stated.map(field -> Filler.constant(field, requireNonNull(field.constant())));
    }
}
