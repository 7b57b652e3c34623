package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.compile.MemoryFiles.Source;
import grader.results.Location;
import grader.source.Edits;
import grader.source.ExpectedClass;
import grader.source.Member;
import grader.source.Member.Kind;
import grader.source.Outline;
import grader.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A file of tests on its way to compiling against a student's classes. It loses the least that makes errors go. */
final class TestDraft {
    /** Makes the name of a lost class unknown. It would else mean its shell, or the JDK's class of that name. */
    static final String LOST = "$lost";

    private static final Pattern THROWS = Pattern.compile("\\bthrows\\b");

    private static final Pattern NEEDED_BY_ITS_CLASS = Pattern.compile("@[\\w.]*(Override|(Before|After)[A-Z]\\w*)\\b");

    private final SourceFile file;
    private final Map<Location, Gap> brokenBodies = new HashMap<>();
    private final Map<String, Gap> removed = new HashMap<>();
    private final Map<String, Gap> removedNames = new HashMap<>();
    private final Set<Integer> mended = new HashSet<>();
    private Outline outline;
    private Source source;
    private Edits edits = new Edits();

    TestDraft(SourceFile file, Outline outline, List<ExpectedClass> lost) {
        this.file = file;
        this.outline = outline;
        source = sourceOf(file, outline);
        for (ExpectedClass type : lost) {
            if (outline.names(type)) {
                Pattern.compile("(?<![\\p{javaJavaIdentifierPart}.])(" + Pattern.quote(type.packageName() + ".") + ")?"
                                + Pattern.quote(type.simpleName()) + "(?!\\p{javaJavaIdentifierPart})")
                        .matcher(outline.code())
                        .results()
                        .forEach(name -> edits.insert(name.end(), LOST));
            }
        }
        revise();
    }

    Outline outline() {
        return outline;
    }

    Source source() {
        return source;
    }

    Location at(int line) {
        return new Location(file.path(), line);
    }

    Map<Location, Gap> brokenBodies() {
        return brokenBodies;
    }

    /** See {@link LinkedTests#removed}. */
    Map<String, Gap> removed() {
        return removed;
    }

    /** The names that its users no longer find. */
    Map<String, Gap> removedNames() {
        return removedNames;
    }

    /** False if nothing has changed. */
    boolean revise() {
        boolean changes = !edits.isEmpty();
        if (changes) {
            outline = new Outline(edits.applyTo(outline.text()));
            source = sourceOf(file, outline);
            edits = new Edits();
            mended.clear();
        }
        return changes;
    }

    void mend(Problem error, Gap why) {
        List<Member> path = outline.around(error.offset());
        if (path.isEmpty() || !mended.add(path.getLast().start())) {
            return;
        }
        Member member = path.getLast();
        String header = outline.headerOf(member);
        boolean isConstructor = path.size() > 1
                && member.name().equals(path.get(path.size() - 2).name());
        if (member.kind() == Kind.TYPE) {
            removeClass(path, why);
        } else if (member.hasBody() && error.offset() > member.open() && !isBroken(member)) {
            // An initialiser must seem able to end.
            String body = (member.kind() == Kind.METHOD ? "" : "if (true) ") + Filler.BROKEN;
            edits.replace(member.open() + 1, member.close(), error.offset(), body);
            brokenBodies.putIfAbsent(at(error.line()), why);
        } else if (member.hasBody() && error.offset() < member.open() && throwsAt(member) < error.offset()) {
            // A method that only says that it may throw a missing exception can still run.
            edits.replace(throwsAt(member), member.open(), "throws Exception ");
        } else if (path.size() > 1
                && (isConstructor || NEEDED_BY_ITS_CLASS.matcher(header).find())) {
            removeClass(path.subList(0, path.size() - 1), why);
        } else if (isArgumentFactory(member, header)) {
            // JUnit looks for it by its name, and would report only that it is not there.
            String factory = "static java.util.stream.Stream<Object> " + member.name() + "() { " + Filler.BROKEN + " }";
            edits.replace(member.start(), member.end(), error.offset(), factory);
            brokenBodies.putIfAbsent(at(error.line()), why);
            removedNames.putIfAbsent(member.name(), why);
        } else {
            remove(path, why);
        }
    }

    private void remove(List<Member> path, Gap why) {
        Member member = path.getLast();
        edits.replace(member, "");
        removedNames.putIfAbsent(member.name(), why);
        if (member.kind() == Kind.METHOD) {
            removed.putIfAbsent(nameOf(path.subList(0, path.size() - 1)) + '#' + member.name(), why);
        }
    }

    private void removeClass(List<Member> path, Gap why) {
        remove(path, why);
        removed.putIfAbsent(nameOf(path), why);
    }

    /** Where its {@code throws} clause starts, or else its body. */
    private int throwsAt(Member method) {
        Matcher clause = THROWS.matcher(outline.code()).region(method.start(), method.open());
        return clause.find() ? clause.start() : method.open();
    }

    private boolean isBroken(Member member) {
        return outline.bodyOf(member).contains(Filler.BROKEN);
    }

    private boolean isArgumentFactory(Member member, String header) {
        Set<String> words = Outline.wordsOf(header);
        return member.kind() == Kind.METHOD
                && words.contains("static")
                && header.contains(member.name() + "()")
                && !isBroken(member);
    }

    private String nameOf(List<Member> classes) {
        String folder =
                outline.packageName().isEmpty() ? "" : outline.packageName().replace('.', '/') + '/';
        return classes.stream().map(Member::name).collect(Collectors.joining("$", folder, ""));
    }

    private static Source sourceOf(SourceFile file, Outline outline) {
        return new Source(file.name().replaceFirst("\\.[^.]*$", ""), outline.text());
    }
}
