package grader.compile;

import grader.compile.Attempt.Problem;
import grader.compile.MemoryFiles.Source;
import grader.results.Failure;
import grader.results.Location;
import grader.rubric.ExerciseSpec;
import grader.source.Edits;
import grader.source.Member;
import grader.source.Outline;
import grader.source.SourceFile;
import grader.source.Unit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file on its way to compiling: its present text, and what was taken out of it and why. */
final class Draft {
    private final Unit unit;
    private final boolean isShell;
    private final Complaints complaints;
    private final Map<Location, Failure> brokenBodies = new LinkedHashMap<>();
    private final Map<String, Failure> removedNames = new HashMap<>();
    private final Map<String, Failure> condemned = new HashMap<>();
    private Outline outline;
    private Source source;
    private Edits edits = new Edits();
    private int revisions;
    private @Nullable Failure loss;

    private Draft(Unit unit, boolean isShell) {
        this.unit = unit;
        this.isShell = isShell;
        complaints = new Complaints(unit.file());
        outline = unit.outline();
        source = new Source(unit.className(), outline.text());
    }

    static Draft of(Unit unit) {
        return new Draft(unit, false);
    }

    /** A class that stands for that of a lost exercise, so that its callers compile. */
    static Draft shell(ExerciseSpec exercise, Failure why) {
        var file = new SourceFile(exercise.simpleName() + ".java", Stubs.shell(exercise));
        var shell = new Draft(new Unit(file, new Outline(file.text()), exercise.simpleName(), List.of(exercise)), true);
        shell.lose(why);
        return shell;
    }

    Unit unit() {
        return unit;
    }

    boolean isShell() {
        return isShell;
    }

    Outline outline() {
        return outline;
    }

    Source source() {
        return source;
    }

    Complaints complaints() {
        return complaints;
    }

    /** The changes to make at the next {@link #revise}. */
    Edits edits() {
        return edits;
    }

    int revisions() {
        return revisions;
    }

    void revise() {
        if (!edits.isEmpty()) {
            rewrite(new Outline(edits.applyTo(outline.text())));
        }
    }

    void rewrite(Outline newOutline) {
        outline = newOutline;
        source = new Source(unit.className(), outline.text());
        edits = new Edits();
        revisions++;
    }

    /** Whether it names a class of the other, or its exercise is built on the other's. */
    boolean uses(Draft other) {
        return other.unit.outline().types().stream()
                        .anyMatch(type -> unit.outline().words().contains(type.name()))
                || unit.exercises().stream()
                        .anyMatch(exercise -> other.unit.exercises().stream().anyMatch(exercise::needs));
    }

    Location at(int line) {
        return new Location(unit.file().path(), line);
    }

    /** Why none of its exercises is graded, if so. */
    Optional<Failure> loss() {
        return Optional.ofNullable(loss);
    }

    void lose(Failure why) {
        loss = loss().orElse(why);
    }

    void breakBody(Member method, Problem error, Failure why) {
        int at = Math.max(error.offset(), method.open() + 1);
        edits.replace(method.open() + 1, method.close(), at, Stubs.BROKEN);
        brokenBodies.putIfAbsent(at(error.line()), why);
    }

    Map<Location, Failure> brokenBodies() {
        return brokenBodies;
    }

    /** Why that method's body was replaced, if it was. */
    Optional<Failure> whyBroken(Member method) {
        String body = outline.bodyOf(method);
        return body.strip().equals(Stubs.BROKEN)
                ? Optional.ofNullable(brokenBodies.get(at(outline.lineAt(method.open() + 1 + body.indexOf("throw")))))
                : Optional.empty();
    }

    /** Fails the question of that member's name, even if the class is left with one that would do. */
    void condemn(Member member, Failure why) {
        List<Member> path = outline.around(member.start());
        if (path.size() == 2) {
            condemned.putIfAbsent(path.get(0).name() + '.' + member.name(), why);
        }
    }

    Optional<Failure> whyCondemned(ExerciseSpec exercise, String name) {
        return Optional.ofNullable(condemned.get(exercise.simpleName() + '.' + name));
    }

    void forget(String name, Failure why) {
        removedNames.putIfAbsent(name, why);
    }

    /** Why a member of that name was taken out, if one was. */
    Optional<Failure> whyRemoved(String name) {
        return Optional.ofNullable(removedNames.get(name));
    }
}
