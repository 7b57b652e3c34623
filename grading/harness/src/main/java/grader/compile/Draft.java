package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.compile.MemoryFiles.Source;
import grader.results.Failure;
import grader.results.Location;
import grader.source.Edits;
import grader.source.ExpectedMember;
import grader.source.Member;
import grader.source.Outline;
import grader.source.Unit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file on its way to compiling: its present text, and what was taken out of it and why. */
final class Draft {
    private static final int MOST_REVISIONS = 40;

    private final Unit unit;
    private final Set<String> tried = new HashSet<>();
    private final Set<String> removedMembers = new HashSet<>();
    private final Complaints complaints;
    private final Map<Location, Failure> brokenBodies = new LinkedHashMap<>();
    private final Map<String, Failure> removedNames = new HashMap<>();
    private final Map<List<String>, Map<String, Failure>> condemned = new HashMap<>();
    private final Set<String> supplied = new HashSet<>();
    private Outline outline;
    private Source source;
    private Edits edits = new Edits();
    private int revisions;
    private @Nullable Failure loss;
    private @Nullable Failure garbledType;
    private @Nullable Failure garbledName;
    private @Nullable Failure reshaping;

    Draft(Unit unit) {
        this.unit = unit;
        complaints = new Complaints(unit.file());
        outline = unit.outline();
        source = new Source(unit.className(), outline.text());
    }

    Unit unit() {
        return unit;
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

    boolean hasTooManyRevisions() {
        return revisions >= MOST_REVISIONS;
    }

    /** A gentle repair is tried once: if the error comes back, more goes. */
    boolean tries(String repair) {
        return tried.add(repair);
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

    /** Adds a member at the end of a class. The semicolon ends the constants, if it is an enum. */
    void append(Member type, String member) {
        edits.insert(type.close(), ";" + member);
    }

    /** See {@link Program#supplied}. */
    Set<String> supplied() {
        return supplied;
    }

    Location at(int line) {
        return new Location(unit.file().path(), line);
    }

    /** Why none of its classes is graded, if so. */
    Optional<Failure> loss() {
        return Optional.ofNullable(loss);
    }

    void lose(Failure why) {
        loss = loss().orElse(why);
    }

    /** The first cause of a change to what it declares, which may draw errors from code that is right. */
    Optional<Failure> reshaping() {
        return Optional.ofNullable(reshaping);
    }

    void reshape(Failure why) {
        reshaping = reshaping().orElse(why);
    }

    /**
     * Notes that a declaration went which was too garbled to tell what it declared.
     *
     * @param concernsUsers whether it may have been a supertype or a constructor
     */
    void obscure(Failure why, boolean concernsUsers) {
        reshape(why);
        if (concernsUsers) {
            garbledType = garbledType == null ? why : garbledType;
        } else {
            garbledName = garbledName == null ? why : garbledName;
        }
    }

    /** Why that error, in this file or in one that uses it, may well be none of its author's. */
    Optional<Failure> obscurityBehind(Problem error, Draft faulted) {
        return Optional.ofNullable(garbledType)
                .filter(_ -> error.isAboutTypes() || (faulted == this && !error.isAboutFlow()))
                .or(() -> Optional.ofNullable(garbledName).filter(_ -> faulted == this && error.isUnknownName()));
    }

    /** It will throw at the line of that offset. */
    void breakBody(Member method, int offset, String superCall, Failure why) {
        int at = Math.clamp(offset, method.open() + 1, method.close());
        edits.replace(method.open() + 1, method.close(), at, Filler.body(Filler.BROKEN, superCall));
        brokenBodies.putIfAbsent(at(outline.lineAt(at)), why);
    }

    /** A body, with its braces, to write on that line. */
    String brokenBody(int line, String superCall, Failure why) {
        brokenBodies.putIfAbsent(at(line), why);
        return " { " + Filler.body(Filler.BROKEN, superCall) + " }";
    }

    Map<Location, Failure> brokenBodies() {
        return brokenBodies;
    }

    /** Whether that offset is in a method that we wrote, or whose body we did. */
    boolean isFiller(int offset) {
        return outline.around(offset).stream()
                .filter(member -> member.kind() == Member.Kind.METHOD)
                .map(outline::bodyOf)
                .anyMatch(body -> body.contains(Filler.BROKEN) || body.contains(Filler.ABSENT));
    }

    /** Why that method's body was replaced, if it was. */
    Optional<Failure> whyBroken(Member method) {
        String body = outline.bodyOf(method);
        return body.contains(Filler.BROKEN)
                ? Optional.ofNullable(brokenBodies.get(at(outline.lineAt(method.open() + 1 + body.indexOf("throw")))))
                : Optional.empty();
    }

    /** Fails the question of that member's name, even if the class is left with one that would do. */
    void condemn(Member member, Failure why) {
        List<Member> path = outline.around(member.start());
        List<String> owner = path.stream()
                .limit(Math.max(0, path.size() - 1))
                .map(Member::name)
                .toList();
        boolean isConstructor = !owner.isEmpty() && owner.getLast().equals(member.name());
        condemned
                .computeIfAbsent(owner, _ -> new LinkedHashMap<>())
                .putIfAbsent(isConstructor ? ExpectedMember.CONSTRUCTOR : member.name(), why);
    }

    /** The condemned members of the class at the end of these simple names. */
    Map<String, Failure> condemnedIn(List<String> path) {
        return condemned.getOrDefault(path, Map.of());
    }

    void forget(String name, Failure why) {
        removedNames.putIfAbsent(name, why);
    }

    void forgetMember(String name) {
        removedMembers.add(name);
    }

    /** Whether one of its classes lost a member of that name, which other files may reach through any object. */
    boolean hadMember(String name) {
        return removedMembers.contains(name);
    }

    /** Why a member of that name was taken out, if one was. */
    Optional<Failure> whyRemoved(String name) {
        return Optional.ofNullable(removedNames.get(name));
    }
}
