package grader.compile;

import static java.util.stream.Collectors.joining;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.results.Outcome;
import grader.source.Outline;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says in a beginner's words what javac found. */
final class Explainer {
    private static final int LONGEST_LINE = 200;
    private static final int MOST_LINES = 6;
    private static final Pattern ONE_SYMBOL = Pattern.compile("'(.)' expected");

    private final Messages messages;

    Explainer(Language language) {
        messages = Messages.of(Explainer.class, language);
    }

    static String shown(String text) {
        return Visible.line(Visible.cut(text.replace("\t", "    ").strip(), LONGEST_LINE));
    }

    /** Javac's own words, bounded. */
    static String verbatim(Problem problem) {
        return problem.text()
                .lines()
                .limit(MOST_LINES)
                .map(line -> shown(line.replace("java.lang.", "")))
                .collect(joining("\n"));
    }

    /** The name that javac points at. */
    static String subject(Problem problem, Outline outline) {
        String code = outline.code();
        int start = Math.min(problem.offset() + (code.startsWith(".", problem.offset()) ? 1 : 0), code.length());
        return Outline.wordsOf(code.substring(start, Math.min(start + LONGEST_LINE, code.length()))).stream()
                .findFirst()
                .orElse("");
    }

    Failure failure(Outcome outcome, String key, Object... arguments) {
        return Failure.of(outcome, messages.get(key, arguments));
    }

    Failure error(Problem error, Outline outline) {
        return failure(Outcome.DOES_NOT_COMPILE, "error", explain(error, outline));
    }

    Failure warning(Problem warning) {
        String key = Lint.keyOf(warning.code()).orElseThrow();
        return failure(Outcome.COMPILER_WARNING, "warning", messages.get("lint." + key));
    }

    private String explain(Problem error, Outline outline) {
        String subject = subject(error, outline);
        Matcher symbol = ONE_SYMBOL.matcher(error.text());
        if (symbol.matches()) {
            return messages.get("missingSymbol", symbol.group(1));
        }
        if (error.code().startsWith("cant.resolve")) {
            return importOf(subject)
                    .filter(name -> !outline.code().startsWith(".", error.offset()))
                    .map(name -> messages.get("missingImport", subject, name))
                    .orElseGet(() -> messages.get("unknownName", shown(subject)));
        }
        if (error.code().equals("unreachable.stmt") && keepsSkeletonThrow(error, outline)) {
            return messages.get("skeletonThrow");
        }
        // A code is explained by the wording of its longest prefix, as a JDK may split it into several.
        for (String key = "javac." + error.code().replaceFirst("\\d$", "");
                key.contains(".");
                key = key.substring(0, key.lastIndexOf('.'))) {
            if (messages.has(key)) {
                return messages.get(key, shown(subject));
            }
        }
        return messages.get("other", verbatim(error).lines().findFirst().orElse(""));
    }

    private static boolean keepsSkeletonThrow(Problem error, Outline outline) {
        return outline.around(error.offset()).stream()
                .reduce((outer, inner) -> inner)
                .filter(method -> outline.codeOf(method).contains("throw new UnsupportedOperationException"))
                .isPresent();
    }

    private static Optional<String> importOf(String name) {
        return Stream.of("java.util.", "java.io.")
                .map(prefix -> prefix + name)
                .filter(type ->
                        ClassLoader.getPlatformClassLoader().getResource(type.replace('.', '/') + ".class") != null)
                .findFirst();
    }
}
