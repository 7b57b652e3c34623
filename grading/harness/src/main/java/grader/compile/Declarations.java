package grader.compile;

import grader.compile.Attempt.Problem;
import grader.compile.Attempt.Signature;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.Declaration;
import grader.rubric.Declaration.Kind;
import grader.rubric.ExerciseSpec;
import grader.source.Member;
import grader.source.Outline;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares an exercise's class with the declarations asked for, and supplies those that its callers lack. */
final class Declarations {
    private final ExerciseSpec exercise;
    private final Draft draft;
    private final Wording wording;
    private final Map<Declaration, Failure> supplied = new HashMap<>();

    Declarations(ExerciseSpec exercise, Draft draft, Wording wording) {
        this.exercise = exercise;
        this.draft = draft;
        this.wording = wording;
    }

    ExerciseSpec exercise() {
        return exercise;
    }

    Draft draft() {
        return draft;
    }

    /** The declarations that the class lacks, even as a stub. */
    List<Declaration> unmet(Attempt attempt) {
        return exercise.declarations().stream()
                .filter(declaration -> attempt.methods().containsKey(exercise.className())
                        && !supplied.containsKey(declaration)
                        && exact(declaration, attempt).isEmpty())
                .toList();
    }

    /** Whether that error, on a line that names the method, may well come from its declaration. */
    boolean explains(Declaration declaration, Problem error, Attempt attempt) {
        return !error.isUnknownName() || clashing(declaration, attempt).isEmpty();
    }

    void supply(Declaration declaration, Attempt attempt) {
        supplied.put(declaration, mismatch(declaration, attempt));
        Optional<Signature> clashing = clashing(declaration, attempt);
        Optional<Member> method = clashing.flatMap(this::memberOf);
        boolean onlyLacksStatic = declaration.kind() == Kind.STATIC
                && clashing.filter(found -> found.descriptor().equals(declaration.descriptor()))
                        .isPresent();
        if (method.isEmpty()) {
            // The semicolon ends the constants, if the class is an enum.
            type().ifPresent(type -> draft.edits().insert(type.close(), ";" + Stubs.method(declaration)));
        } else if (onlyLacksStatic) {
            draft.edits().insert(method.get().start(), "static ");
        } else {
            draft.edits().replace(method.get(), Stubs.method(declaration));
        }
    }

    /** By question key, once the class compiles. */
    Map<String, Failure> unusable(Attempt attempt) {
        var unusable = new LinkedHashMap<String, Failure>();
        // A question need not be a method: it may be a nested type.
        exercise.questions()
                .forEach(question -> draft.whyCondemned(exercise, question.id())
                        .ifPresent(why -> unusable.put(exercise.id() + "/" + question.id(), why)));
        for (Declaration declaration : exercise.declarations()) {
            Optional<Signature> found = exact(declaration, attempt);
            Optional<Failure> failure = Optional.ofNullable(supplied.get(declaration))
                    .or(() -> found.isEmpty() ? Optional.of(mismatch(declaration, attempt)) : Optional.empty())
                    .or(() -> draft.whyCondemned(exercise, declaration.sourceName()))
                    .or(() -> found.flatMap(this::memberOf).flatMap(draft::whyBroken));
            unusable.compute(declaration.questionKey(), (key, earlier) -> failure.orElse(null));
        }
        return unusable;
    }

    private Failure mismatch(Declaration declaration, Attempt attempt) {
        String name = declaration.sourceName();
        Outline outline = draft.outline();
        Optional<Signature> clashing = clashing(declaration, attempt);
        Optional<Failure> removed = draft.whyRemoved(name).filter(why -> clashing.isEmpty());
        if (removed.isPresent()) {
            return removed.get().comparing(declaration.header(), removed.get().actual());
        }
        Optional<Member> found = clashing.flatMap(this::memberOf).or(() -> lookalike(name));
        String key = clashing.isPresent()
                ? difference(declaration, clashing.get())
                : found.map(method -> method.name().equals(name) ? "parameters" : "name")
                        .orElse("missing");
        return wording.failure(Outcome.WRONG_DECLARATION, "declaration." + key, name)
                .comparing(
                        declaration.header(),
                        found.map(method -> Wording.shown(outline.headerOf(method)))
                                .orElse(null))
                .at(found.map(method -> draft.at(outline.lineAt(method.start())))
                        .orElse(null));
    }

    private static String difference(Declaration declaration, Signature found) {
        if (found.kind() == declaration.kind()) {
            return "returnType";
        }
        return declaration.kind() == Kind.STATIC ? "notStatic" : "static";
    }

    private Optional<Member> lookalike(String name) {
        List<Member> methods = type().map(Member::members).orElse(List.of()).stream()
                .filter(member -> member.kind() == Member.Kind.METHOD)
                .toList();
        return methods.stream()
                .filter(method -> method.name().equals(name))
                .findFirst()
                .or(() -> methods.stream()
                        .filter(method -> exercise.declarations().stream()
                                .noneMatch(other -> other.sourceName().equals(method.name())))
                        .filter(method -> Spelling.isNear(method.name(), name))
                        .findFirst());
    }

    private Optional<Signature> exact(Declaration declaration, Attempt attempt) {
        return clashing(declaration, attempt)
                .filter(found ->
                        found.kind() == declaration.kind() && found.descriptor().equals(declaration.descriptor()));
    }

    /** The method that has the name and the parameters asked for, so that no other can. */
    private Optional<Signature> clashing(Declaration declaration, Attempt attempt) {
        String descriptor = declaration.descriptor();
        String parameters = descriptor.substring(0, descriptor.indexOf(')') + 1);
        return attempt.methods().getOrDefault(exercise.className(), List.of()).stream()
                .filter(found -> found.name().equals(declaration.sourceName())
                        && (found.kind() == Kind.CONSTRUCTOR) == (declaration.kind() == Kind.CONSTRUCTOR)
                        && found.descriptor().startsWith(parameters))
                .findFirst();
    }

    private Optional<Member> memberOf(Signature signature) {
        return draft.outline().around(signature.offset()).stream()
                .filter(member -> member.kind() == Member.Kind.METHOD)
                .findFirst();
    }

    private Optional<Member> type() {
        return draft.outline().type(exercise.simpleName());
    }
}
