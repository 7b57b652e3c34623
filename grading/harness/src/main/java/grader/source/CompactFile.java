package grader.source;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** A compact source file has methods and no class around them. Nothing can call them until it is given one. */
final class CompactFile {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierPart}+");

    private CompactFile() {}

    /** The same text as the class that its file is named after; nothing if it is not compact. */
    static Optional<String> asClass(Outline outline, String fileName) {
        Matcher name = NAME.matcher(fileName);
        List<Member> members = outline.members().stream()
                .filter(member ->
                        !outline.isImport(member) && outline.packageLine().orElse(null) != member)
                .toList();
        if (members.stream().noneMatch(member -> member.kind() == Member.Kind.METHOD && isMethod(member, outline))
                || !name.lookingAt()
                || !SourceVersion.isName(name.group())
                || outline.type(name.group()).isPresent()
                || isClassThatEndsTooSoon(members.getFirst(), outline)) {
            return Optional.empty();
        }
        int start = members.getFirst().start();
        int end = members.getLast().end();
        var edits = new Edits();
        edits.insert(start, "import module java.base; public final class " + name.group() + " { ");
        edits.insert(end, " }");
        return Optional.of(edits.applyTo(outline.text()));
    }

    private static boolean isMethod(Member member, Outline outline) {
        return outline.headerOf(member).matches("[^(]*[\\w>\\]] \\S+ ?\\(.*")
                && !outline.headerOf(member).contains("class ");
    }

    private static boolean isClassThatEndsTooSoon(Member first, Outline outline) {
        return first.kind() == Member.Kind.TYPE
                && outline.says(first, "class")
                && (!outline.isBalanced() || outline.says(first, "public"));
    }
}
