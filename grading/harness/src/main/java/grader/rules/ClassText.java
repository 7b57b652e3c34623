package grader.rules;

import grader.calls.Body;
import grader.lab.ClassLinks;
import grader.results.Location;
import grader.source.Member;
import grader.source.Outline;
import grader.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The source of one class.
 *
 * @param type the whole file, for a compact one; a class that has no name has no member
 */
record ClassText(SourceFile file, Outline outline, Member type) {
    static ClassText of(SourceFile file, String className) {
        var outline = new Outline(file.text());
        List<String> path =
                List.of(className.substring(className.lastIndexOf('/') + 1).split("\\$"));
        List<Member> loose = path.size() == 1 ? outline.members() : List.of();
        return new ClassText(
                file,
                outline,
                outline.type(path)
                        .orElse(new Member(
                                Member.Kind.TYPE,
                                ClassLinks.simpleName(className),
                                0,
                                -1,
                                file.text().length(),
                                true,
                                loose)));
    }

    /** With its constructors, and the methods that have no body. */
    Stream<Member> methods() {
        return type.members().stream()
                .filter(member -> member.kind() == Member.Kind.METHOD
                        || (member.kind() == Member.Kind.OTHER
                                && outline.codeOf(member).matches("[^={]*\\)[\\w\\s,.]*;")));
    }

    Stream<Member> fields() {
        List<Member> methods = methods().toList();
        return type.members().stream()
                .filter(member -> member.kind() == Member.Kind.OTHER && !methods.contains(member));
    }

    /** None for what javac added. */
    Optional<Member> declarationOf(Body body) {
        String name = body.method().name.equals("<init>") ? type.name() : body.method().name;
        int line = body.firstLine();
        return methods()
                .filter(method -> method.name().equals(name) && (line == 0 || holds(method, line)))
                .findFirst();
    }

    boolean holds(Member member, int line) {
        return outline.lineAt(member.start()) <= line && line <= outline.lineAt(member.close());
    }

    /** Without comments and layout. */
    String essenceOf(Member member) {
        return outline.essence(
                Math.max(0, member.open() < member.end() ? member.open() : member.start()), member.end());
    }

    /** The line of its name, past its annotations. */
    Location at(Member member) {
        return at(member, member.name()).orElse(new Location(file.path(), outline.lineAt(member.start())));
    }

    Optional<Location> at(Member member, String word) {
        Matcher found = Pattern.compile("(?U)\\b" + Pattern.quote(word) + "\\b").matcher(outline.codeOf(member));
        return found.find()
                ? Optional.of(new Location(file.path(), outline.lineAt(member.start() + found.start())))
                : Optional.empty();
    }
}
