package grader.source;

import grader.source.Member.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shape of a Java text that may not compile. */
public final class Outline {
    private static final Pattern PACKAGE = Pattern.compile("package\\s([^;]*+);?");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final String text;
    private final String code;
    private final List<Member> members;
    private final List<Member> types;
    private final String packageName;
    private @Nullable Set<String> words;

    public Outline(String text) {
        this.text = text;
        code = Mask.of(text);
        members = MemberScanner.scan(code);
        types = members.stream().filter(member -> member.kind() == Kind.TYPE).toList();
        packageName = packageLine()
                .map(line -> dense(codeOf(line).substring("package".length())).replace(";", ""))
                .orElse("");
    }

    public String text() {
        return text;
    }

    /** The text with spaces in place of its comments and of the contents of its literals. */
    public String code() {
        return code;
    }

    public boolean isBalanced() {
        return Mask.isBalanced(code);
    }

    public List<Member> members() {
        return members;
    }

    /** The top-level ones. */
    public List<Member> types() {
        return types;
    }

    public Optional<Member> type(String name) {
        return types.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    /** The type at the end of these simple names, from a top-level one down. */
    public Optional<Member> type(List<String> path) {
        Optional<Member> found = type(path.getFirst());
        for (String name : path.subList(1, path.size())) {
            found = found.flatMap(outer -> outer.members().stream()
                    .filter(member ->
                            member.kind() == Kind.TYPE && member.name().equals(name))
                    .findFirst());
        }
        return found;
    }

    /** The members around that offset, from the outermost in. The end of an unfinished member is still its own. */
    public List<Member> around(int offset) {
        var path = new ArrayList<Member>();
        for (List<Member> level = members; !level.isEmpty(); ) {
            Member found = null;
            for (int i = 0; i < level.size() && level.get(i).start() <= offset; i++) {
                Member member = level.get(i);
                found = offset < member.end() || !member.finished() ? member : null;
            }
            if (found == null) {
                break;
            }
            path.add(found);
            level = found.members();
        }
        return path;
    }

    public String codeOf(Member member) {
        return code.substring(member.start(), member.end());
    }

    /** What comes before the body, on one line. */
    public String headerOf(Member member) {
        return SPACES.matcher(code.substring(member.start(), member.open()))
                .replaceAll(" ")
                .strip();
    }

    public String bodyOf(Member member) {
        return member.open() < member.close() ? code.substring(member.open() + 1, member.close()) : "";
    }

    /** That range without its comments and its layout. */
    public String essence(int from, int to) {
        var essence = new StringBuilder();
        boolean inLiteral = false;
        for (int at = from; at < to; at++) {
            char character = code.charAt(at);
            inLiteral ^= character == '"' || character == '\'';
            if (inLiteral || !Character.isWhitespace(character)) {
                essence.append(text.charAt(at));
            }
        }
        return essence.toString();
    }

    /** The first thing that stands outside any class, and may not. */
    public Optional<Member> stray() {
        return members.stream()
                .filter(member -> member.kind() != Kind.TYPE && !isImport(member))
                .filter(member -> !codeOf(member).equals(";") && !startsWith(member, "package"))
                .findFirst();
    }

    /** Whether that word, such as {@code enum} or {@code static}, comes before the member's body. */
    public boolean says(Member member, String word) {
        return wordsOf(headerOf(member)).contains(word);
    }

    private boolean startsWith(Member member, String word) {
        int next = member.start() + word.length();
        return code.startsWith(word, member.start())
                && next < code.length()
                && Character.isWhitespace(code.charAt(next));
    }

    public boolean isImport(Member member) {
        return startsWith(member, "import");
    }

    /** The line of an offset, from 1. */
    public int lineAt(int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    /** Its identifiers and keywords, in order of appearance. */
    public Set<String> words() {
        if (words == null) {
            words = wordsOf(code);
        }
        return words;
    }

    public static Set<String> wordsOf(String code) {
        var words = new LinkedHashSet<String>();
        for (int at = 0; at < code.length(); at++) {
            int start = at;
            while (at < code.length() && Character.isJavaIdentifierPart(code.charAt(at))) {
                at++;
            }
            if (at > start) {
                words.add(code.substring(start, at));
            }
        }
        return words;
    }

    /** Empty for the default package. */
    public String packageName() {
        return packageName;
    }

    /** Whether a name in this text, which compiles, stands for that top-level class. */
    public boolean names(ExpectedClass type) {
        String name = type.simpleName();
        if (!words().contains(name)) {
            return false;
        }
        List<String> imports = imports();
        boolean isHidden = typeNames().contains(name) || imports.stream().anyMatch(line -> line.endsWith('.' + name));
        return (!type.packageName().isEmpty() && code.contains(type.packageName() + '.' + name))
                || (!isHidden
                        && (packageName.equals(type.packageName()) || imports.contains(type.packageName() + ".*")));
    }

    /** What follows each {@code import}, without any space. */
    List<String> imports() {
        return members.stream()
                .filter(this::isImport)
                .map(member ->
                        dense(codeOf(member)).substring("import".length()).replace(";", ""))
                .toList();
    }

    Optional<Member> packageLine() {
        return members.stream()
                .findFirst()
                .filter(first -> first.kind() == Kind.OTHER
                        && PACKAGE.matcher(codeOf(first)).matches());
    }

    /** The names of the types that it declares, at any depth. */
    Set<String> typeNames() {
        return allTypes().map(Member::name).collect(Collectors.toSet());
    }

    Stream<Member> allTypes() {
        return types.stream().flatMap(Outline::withNestedTypes);
    }

    static String dense(String code) {
        return SPACES.matcher(code).replaceAll("");
    }

    private static Stream<Member> withNestedTypes(Member type) {
        return Stream.concat(
                Stream.of(type),
                type.members().stream()
                        .filter(member -> member.kind() == Kind.TYPE)
                        .flatMap(Outline::withNestedTypes));
    }
}
