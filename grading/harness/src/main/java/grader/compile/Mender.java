package grader.compile;

import static java.util.Objects.requireNonNull;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import grader.source.Member;
import grader.source.Member.Kind;
import grader.source.Outline;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes out of a file the least that makes an error go away. */
final class Mender {
    private static final Pattern ANNOTATION =
            Pattern.compile("@\\s*+(?!interface\\b)[\\p{javaJavaIdentifierPart}.]++(\\s*+\\([^()]*+\\))?");
    private static final Pattern ALL_BUT_PARAMETER_TYPES =
            Pattern.compile("^[^(]*+|\\w++\\s*+(?=[,)])|(?<=\\)).++|\\bfinal\\b|\\s");
    private static final int MOST_REPAIRS = 200;

    private final Draft draft;
    private final ClassMender classes;
    private int repairs;

    Mender(Draft draft) {
        this.draft = draft;
        classes = new ClassMender(draft);
    }

    /** The method in whose body that error lies. javac faults the opening brace for a forgotten {@code super(...)}. */
    static Optional<Member> bodyAround(Problem error, Outline outline) {
        return outline.around(error.offset()).stream()
                .filter(member -> member.kind() == Kind.METHOD && member.hasBody())
                .filter(member -> error.offset() > member.open() || error.isAtImplicitCall(outline))
                .findFirst();
    }

    /** An annotation changes nothing in what a program does. False if that error is in none. */
    boolean dropAnnotation(Problem error) {
        Outline outline = draft.outline();
        String code = outline.code();
        Optional<MatchResult> found = ANNOTATION
                .matcher(code)
                .region(Math.max(0, code.lastIndexOf('@', error.offset())), code.length())
                .results()
                .findFirst()
                .filter(annotation -> annotation.start() <= error.offset() && error.offset() < annotation.end());
        found.ifPresent(annotation -> draft.edits().replace(annotation.start(), annotation.end(), " "));
        return found.isPresent();
    }

    /** False if nothing short of the whole file is to blame, or if it has too many errors to be worth going on. */
    boolean mend(Problem error, Failure why, JavacRun run) {
        Outline outline = draft.outline();
        List<Member> path = outline.around(error.offset());
        if (++repairs > MOST_REPAIRS || path.isEmpty()) {
            return false;
        }
        if (bodyAround(error, outline)
                .filter(method -> breakBody(method, error, why, run))
                .isPresent()) {
            return true;
        }
        Member member = path.getLast();
        Optional<Member> owner = path.reversed().stream()
                .filter(type -> type.kind() == Kind.TYPE)
                .findFirst();
        boolean isStaticField = member.kind() == Kind.OTHER && outline.says(member, "static");
        if (!isStaticField
                && owner.filter(type -> classes.complete(type, error, why, run)).isPresent()) {
            return true;
        }
        if (member.kind() == Kind.TYPE && classes.mendHeader(member, error, why, !run.parsed())) {
            return true;
        }
        if (path.size() == 1 && isGraded(member)) {
            return false;
        }
        // Left without its constants, an enum would fail at run time, far from the cause.
        Optional<Member> emptied = owner.filter(
                type -> outline.says(type, "enum") && type.members().indexOf(member) == 0);
        if (emptied.filter(this::isGraded).isPresent()) {
            return false;
        }
        remove(emptied.orElse(member), error, why, run);
        return true;
    }

    /** False if its body was broken already, and the error is still there. */
    private boolean breakBody(Member method, Problem error, Failure why, JavacRun run) {
        Outline outline = draft.outline();
        List<Member> path = outline.around(method.start());
        boolean isConstructor =
                path.size() > 1 && path.get(path.size() - 2).name().equals(method.name());
        String superCall = isConstructor ? run.superCallAt(draft.source(), method.open()) : "";
        if (draft.whyBroken(method).isPresent()
                && (superCall.isEmpty() || outline.bodyOf(method).contains("super("))) {
            return false;
        }
        draft.breakBody(method, error.offset(), superCall, why);
        return true;
    }

    private boolean isGraded(Member type) {
        return draft.unit().classes().stream()
                .anyMatch(
                        expected -> draft.outline().type(expected.simpleName()).orElse(null) == type);
    }

    private void remove(Member member, Problem error, Failure why, JavacRun run) {
        Outline outline = draft.outline();
        String header = outline.headerOf(member);
        Failure cause = member.kind() == Kind.METHOD ? why.comparing(null, Explainer.shown(header)) : why;
        boolean isMethod = member.kind() == Kind.METHOD && header.contains("(");
        boolean isSecond = isMethod && isSecondOfItsKind(member, error);
        // Any word of a garbled declaration may be its name.
        (isMethod ? Set.of(member.name()) : Outline.wordsOf(header)).forEach(name -> draft.forget(name, cause));
        if (isSecond || member.kind() == Kind.TYPE) {
            draft.condemn(member, why);
        }
        List<Member> path = outline.around(member.start());
        if (!run.parsed() && !isMethod && (path.size() > 1 || outline.isImport(member))) {
            draft.obscure(why, member.kind() == Kind.METHOD);
        }
        if (path.size() < 2) {
            draft.edits().replace(member, "");
            if (member.kind() == Kind.TYPE || outline.isImport(member)) {
                draft.reshape(why);
            }
            return;
        }
        Member owner = path.get(path.size() - 2);
        draft.reshape(why);
        draft.forgetMember(member.name());
        if (isSecond) {
            breakNamesakes(owner, member, why, run);
            draft.edits().replace(member, "");
            return;
        }
        Optional<String> stated = askedFor(owner, member).map(asked -> stub(asked, owner, member, cause));
        draft.edits().replace(member, stated.orElse(""));
        if (stated.isEmpty()
                && isMethod
                && isAlone(owner, member)
                && draft.tries("override " + owner.name() + member.name())) {
            // The inherited version would run in its place, and might even pass.
            run.inheritanceAt(draft.source(), member.start())
                    .filter(_ -> owner.kind() == Kind.TYPE)
                    .ifPresent(parents ->
                            classes.supply(owner, parents, parents.overridableMethods(member.name()), "", why));
        }
    }

    private boolean isSecondOfItsKind(Member method, Problem error) {
        return error.code().equals("already.defined")
                && draft.outline().code().startsWith(method.name(), error.offset());
    }

    private static boolean isAlone(Member owner, Member member) {
        return owner.members().stream()
                        .filter(other -> other.name().equals(member.name()))
                        .count()
                == 1;
    }

    /** Nothing tells which of two versions is meant, so the one that stays must not run. */
    private void breakNamesakes(Member owner, Member second, Failure why, JavacRun run) {
        List<Member> earlier = owner.members().stream()
                .filter(other -> other.start() < second.start()
                        && other.hasBody()
                        && other.name().equals(second.name()))
                .toList();
        List<Member> same = earlier.stream()
                .filter(other -> parameterTypes(other).equals(parameterTypes(second)))
                .toList();
        String superCall = second.name().equals(owner.name()) ? run.superCallAt(draft.source(), second.start()) : "";
        (same.isEmpty() ? earlier : same).forEach(first -> draft.breakBody(first, first.open(), superCall, why));
    }

    private String parameterTypes(Member method) {
        return ALL_BUT_PARAMETER_TYPES.matcher(draft.outline().headerOf(method)).replaceAll("");
    }

    /** The one method or constant that this member can be meant as. */
    private Optional<ExpectedMember> askedFor(Member owner, Member member) {
        List<ExpectedMember> namesakes = draft.unit().classes().stream()
                .flatMap(ExpectedClass::withNested)
                .filter(type -> draft.outline().type(type.path()).orElse(null) == owner)
                .flatMap(type -> type.members().stream())
                .filter(asked -> asked.sourceName().equals(member.name()))
                .filter(asked -> member.kind() == Kind.METHOD ? !asked.isField() : asked.constant() != null)
                .toList();
        return namesakes.size() == 1 && isAlone(owner, member) && draft.tries("stub " + owner.name() + member.name())
                ? Optional.of(namesakes.getFirst())
                : Optional.empty();
    }

    /** The lab states its declaration, so the code that uses it need not fall with it. */
    private String stub(ExpectedMember asked, Member owner, Member member, Failure why) {
        draft.supplied().add(asked.owner().name() + '#' + asked.name() + asked.descriptor());
        draft.condemn(member, asked.isField() ? why : why.comparing(asked.header(), why.actual()));
        return asked.isField()
                ? Filler.constant(asked, requireNonNull(asked.constant()))
                : Filler.header(asked, draft.outline().says(owner, "interface"))
                        + draft.brokenBody(draft.outline().lineAt(member.start()), "", why);
    }
}
