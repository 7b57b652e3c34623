package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.compile.JavacRun.Signature;
import grader.results.Failure;
import grader.results.Outcome;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import grader.source.Member;
import grader.source.Outline;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a class with the declarations asked for, and supplies those that its callers lack. */
final class Declarations {
    private static final String MAIN = "([Ljava/lang/String;)V";

    private final ExpectedClass expected;
    private final Draft draft;
    private final Explainer explainer;
    private final Map<ExpectedMember, Failure> supplied = new HashMap<>();

    Declarations(ExpectedClass expected, Draft draft, Explainer explainer) {
        this.expected = expected;
        this.draft = draft;
        this.explainer = explainer;
    }

    ExpectedClass expected() {
        return expected;
    }

    Draft draft() {
        return draft;
    }

    /** The methods and constructors that the class lacks, even as a stub. */
    List<ExpectedMember> unmet(JavacRun run) {
        return expected.members().stream()
                .filter(member -> run.members().containsKey(expected.name())
                        && !member.isField()
                        && !supplied.containsKey(member)
                        && exact(member, run).isEmpty())
                .toList();
    }

    /** Whether that error is in a call that would be right if the member were declared as it was asked for. */
    boolean explains(ExpectedMember member, Problem error, Outline caller, JavacRun run) {
        Set<String> words = Outline.wordsOf(error.codeIn(caller));
        if (member.isConstructor()) {
            return error.code().startsWith("cant.apply")
                    && words.contains("new")
                    && words.contains(member.sourceName());
        }
        boolean isCalled = Explainer.subject(error, caller).equals(member.name());
        Optional<Signature> clashing = clashing(member, run);
        if (clashing.isEmpty()) {
            return isCalled
                    && (error.code().startsWith("cant.apply") || error.code().matches("cant\\.resolve.*args.*"));
        }
        if (clashing.get().isStatic() != member.isStatic()) {
            return isCalled && error.code().startsWith("non-static");
        }
        // An ArrayList for a List, or an Integer for an int, is good work that a stub must not replace.
        return words.contains(member.name())
                && error.isAboutTypes()
                && !clashing.get().descriptor().contains(")L");
    }

    void supply(ExpectedMember member, JavacRun run) {
        Failure why = mismatch(member, run);
        supplied.put(member, why);
        draft.reshape(why);
        Optional<Member> type = type().filter(Member::hasBody);
        if (type.isEmpty()) {
            return;
        }
        draft.supplied().add(expected.name() + '#' + member.name() + member.descriptor());
        Optional<Signature> clashing = clashing(member, run);
        Optional<Member> method = clashing.flatMap(this::memberOf);
        String superCall = member.isConstructor()
                ? run.superCallAt(draft.source(), type.get().open())
                : "";
        String stub = Filler.header(member, draft.outline().says(type.get(), "interface")) + " { "
                + Filler.body(Filler.ABSENT, superCall) + " }";
        if (method.isEmpty()) {
            draft.append(type.get(), stub);
        } else if (member.isStatic() && clashing.get().descriptor().equals(member.descriptor())) {
            draft.edits().insert(method.get().start(), "static ");
        } else {
            draft.edits().replace(method.get(), stub);
        }
    }

    /** By {@code class#member}, once the class compiles. */
    Map<String, Failure> unusable(JavacRun run) {
        var unusable = new LinkedHashMap<String, Failure>();
        if (!run.members().containsKey(expected.name()) || draft.loss().isPresent()) {
            return unusable;
        }
        String prefix = expected.name() + '#';
        for (ExpectedMember member : expected.members()) {
            Optional<Signature> found = exact(member, run).or(() -> otherMain(member, run));
            Optional.ofNullable(supplied.get(member))
                    .filter(_ -> otherMain(member, run).isEmpty())
                    .or(() -> found.isEmpty() ? Optional.of(mismatch(member, run)) : Optional.empty())
                    .or(() -> found.flatMap(this::memberOf).flatMap(draft::whyBroken))
                    .ifPresent(why -> unusable.putIfAbsent(prefix + member.name(), why));
        }
        draft.condemnedIn(expected.path()).forEach((name, why) -> unusable.put(prefix + name, why));
        for (ExpectedClass nested : expected.nested()) {
            if (!run.members().containsKey(nested.name())) {
                unusable.putIfAbsent(
                        prefix + nested.simpleName(),
                        explainer
                                .failure(Outcome.WRONG_DECLARATION, "declaration.missing", nested.simpleName())
                                .comparing(nested.header(), null));
            }
        }
        return unusable;
    }

    private Failure mismatch(ExpectedMember member, JavacRun run) {
        String name = member.sourceName();
        Outline outline = draft.outline();
        Optional<Signature> clashing = clashing(member, run);
        Optional<Failure> removed = draft.whyRemoved(name).filter(_ -> clashing.isEmpty());
        if (removed.isPresent()) {
            return removed.get().comparing(member.header(), removed.get().actual());
        }
        Optional<Member> found =
                clashing.flatMap(this::memberOf).or(() -> type().flatMap(type -> nearest(member, type)));
        String key = clashing.isPresent()
                ? difference(member, clashing.get())
                : found.map(other -> other.name().equals(name) ? "parameters" : "name")
                        .orElse("missing");
        return explainer
                .failure(Outcome.WRONG_DECLARATION, "declaration." + key, name)
                .comparing(
                        member.header(),
                        found.map(other -> Explainer.shown(outline.headerOf(other)))
                                .orElse(null))
                .at(found.map(other -> draft.at(outline.lineAt(other.start()))).orElse(null));
    }

    private static String difference(ExpectedMember member, Signature found) {
        if (found.isStatic() == member.isStatic()) {
            return member.isField() ? "type" : "returnType";
        }
        return member.isStatic() ? "notStatic" : "static";
    }

    /** What the student wrote in that class under that member's name, or else under a misspelling of it. */
    static Optional<Member> nearest(ExpectedMember member, Member type) {
        List<Member> written = type.members().stream()
                .filter(other -> other.kind() != Member.Kind.TYPE)
                .filter(other -> member.isField() == (other.kind() == Member.Kind.OTHER))
                .toList();
        Stream<Member> misspelt = written.stream()
                .filter(other -> member.owner().members().stream()
                        .noneMatch(asked -> asked.sourceName().equals(other.name())))
                .filter(other -> Spelling.isNear(other.name(), member.sourceName()));
        return Stream.concat(written.stream().filter(other -> other.name().equals(member.sourceName())), misspelt)
                .findFirst();
    }

    private Optional<Signature> exact(ExpectedMember member, JavacRun run) {
        return membersIn(run).filter(found -> found.is(member)).findFirst();
    }

    /** One that {@code java} would launch in place of the usual {@code main}. */
    private Optional<Signature> otherMain(ExpectedMember member, JavacRun run) {
        return Stream.of(MAIN, "()V")
                .filter(_ -> member.isStatic()
                        && member.name().equals("main")
                        && member.descriptor().equals(MAIN))
                .flatMap(descriptor -> membersIn(run)
                        .filter(found -> found.name().equals("main")
                                && found.descriptor().equals(descriptor)))
                .filter(found -> !found.isPrivate() && !found.is(member))
                .findFirst();
    }

    /** The member that has the name and the parameters asked for, so that no other can. */
    private Optional<Signature> clashing(ExpectedMember member, JavacRun run) {
        String parameters = member.descriptor().substring(0, member.descriptor().indexOf(')') + 1);
        return membersIn(run)
                .filter(found -> found.name().equals(member.name())
                        && found.descriptor().startsWith(parameters)
                        && found.descriptor().startsWith("(") != member.isField())
                .findFirst();
    }

    private Stream<Signature> membersIn(JavacRun run) {
        return run.members().getOrDefault(expected.name(), List.of()).stream();
    }

    private Optional<Member> memberOf(Signature signature) {
        return draft.outline().around(signature.offset()).stream()
                .filter(member -> member.kind() != Member.Kind.TYPE)
                .findFirst();
    }

    private Optional<Member> type() {
        return draft.outline().type(expected.path());
    }
}
