package grader.likeness;

import grader.results.GradedSource;
import grader.results.Likeness;
import grader.source.SourceFile;
import grader.text.Fingerprint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Likeness} of files that need not compile. Every name counts as the same one. */
public final class LikenessReader {
    /** A comment or a literal that is never closed runs to the end of the file or line, so no text is read twice. */
    private static final Pattern TOKEN = Pattern.compile(
            String.join(
                    "|",
                    "(?<name>\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)",
                    "(?<skipped>[\\s\\p{Z}\\uFEFF]++|//[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+(?:\\*/)?)",
                    "(?<block>\"{3}(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"{3})?)",
                    "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?",
                    "'(?:[^'\\\\\\n]++|\\\\.)*+'?",
                    "\\d\\w*+",
                    "."),
            Pattern.DOTALL);

    private static final String ANY_NAME = "_";
    private static final Set<String> STATEMENT_ENDS = Set.of(";", "{", "}");
    private static final Set<String> ONLY_NAMES = Set.of("package", "import");

    private final Set<List<String>> given = new HashSet<>();

    public LikenessReader(Collection<SourceFile> skeleton) {
        skeleton.forEach(file -> given.addAll(statements(file.text())));
    }

    /** The graded files, each with its likeness. */
    public List<GradedSource> addTo(List<GradedSource> graded, Collection<SourceFile> files) {
        Map<String, String> texts =
                files.stream().collect(Collectors.toMap(SourceFile::path, SourceFile::text, (first, _) -> first));
        return graded.stream()
                .map(source -> source.with(of(texts.getOrDefault(source.path(), ""))))
                .toList();
    }

    @Nullable
    Likeness of(String text) {
        List<List<String>> statements = statements(text);
        int own = statements.stream()
                .distinct()
                .filter(statement -> !given.contains(statement))
                .mapToInt(List::size)
                .sum();
        return own == 0 ? null : new Likeness(Fingerprint.of(statements.toString()), own);
    }

    private static List<List<String>> statements(String text) {
        var statements = new ArrayList<List<String>>();
        var statement = new ArrayList<String>();
        for (Matcher found = TOKEN.matcher(text); found.find(); ) {
            if (found.start("skipped") < 0) {
                statement.add(token(found));
                if (STATEMENT_ENDS.contains(statement.getLast())) {
                    if (!ONLY_NAMES.contains(statement.getFirst())) {
                        statements.add(List.copyOf(statement));
                    }
                    statement.clear();
                }
            }
        }
        return statements;
    }

    private static String token(Matcher found) {
        String text = found.group();
        if (found.start("name") >= 0) {
            return SourceVersion.isKeyword(text) ? text : ANY_NAME;
        }
        // A text block's indentation is layout.
        return found.start("block") >= 0 ? text.replaceAll("\\s", "") : text;
    }
}
