package grader.compile;

import static java.util.stream.Collectors.joining;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.results.Outcome;
import grader.source.Member;
import grader.source.Outline;
import grader.text.Language;
import grader.text.Messages;
import grader.text.Visible;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says in a beginner's words what javac found. */
final class Explainer {
    private static final int LONGEST_LINE = 200;
    private static final int MOST_LINES = 6;
    private static final Pattern NAME = Pattern.compile("\\s*+(\\p{javaJavaIdentifierPart}++)");
    private static final Pattern ONE_SYMBOL = Pattern.compile("'(.)' expected");

    private final Messages messages;

    private final Map<String, String> replacedCopies;

    Explainer(Language language) {
        this(language, Map.of());
    }

    /** @param replacedCopies the submitted files that are ignored, by the name of the given class that they hold */
    Explainer(Language language, Map<String, String> replacedCopies) {
        messages = Messages.of(Explainer.class, language);
        this.replacedCopies = replacedCopies;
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

    /** The name that javac points at; empty if it points at a sign. */
    static String subject(Problem problem, Outline outline) {
        String code = outline.code();
        int start = Math.min(problem.offset() + (code.startsWith(".", problem.offset()) ? 1 : 0), code.length());
        Matcher name = NAME.matcher(code).region(start, code.length());
        return name.lookingAt() ? name.group(1) : "";
    }

    Failure failure(Outcome outcome, String key, Object... arguments) {
        return Failure.of(outcome, messages.get(key, arguments));
    }

    Failure error(Problem error, Outline outline) {
        return failure(Outcome.DOES_NOT_COMPILE, "error", explain(error, outline));
    }

    Failure error(String key) {
        return failure(Outcome.DOES_NOT_COMPILE, key);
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
        Optional<String> copied = Outline.wordsOf(error.codeIn(outline)).stream()
                .filter(replacedCopies::containsKey)
                .findFirst()
                .filter(_ -> error.isUnknownName() && outline.code().startsWith(".", error.offset()));
        if (copied.isPresent()) {
            return messages.get(
                    "replacedCopy", shown(subject), copied.get(), replacedCopies.getOrDefault(copied.get(), ""));
        }
        if (error.startsWithAny("cant.apply.symbol") && isInHeaderOfClassOrConstructor(error, outline)) {
            return messages.get("forgottenSuper");
        }
        if (error.isUnknownName() && outline.code().startsWith("@", error.start() - 1)) {
            return messages.get("unknownAnnotation", shown(subject));
        }
        if (error.code().startsWith("cant.resolve")) {
            return importOf(subject)
                    .filter(name -> !outline.code().startsWith(".", error.offset()))
                    .map(name -> messages.get("missingImport", subject, name))
                    .orElseGet(() -> messages.get("unknownName", shown(subject)));
        }
        if (error.startsWithAny("var.might.not") && subject.isEmpty()) {
            return messages.get("unsetField");
        }
        if (error.code().equals("unreachable.stmt") && keepsSkeletonThrow(error, outline)) {
            return messages.get("skeletonThrow");
        }
        if (error.code().equals("doesnt.exist")
                && outline.around(error.offset()).stream().anyMatch(outline::isImport)) {
            return messages.get("unknownImport");
        }
        String original = verbatim(error).lines().findFirst().orElse("");
        // A code is explained by the wording of its longest prefix, as a JDK may split it into several.
        for (String key = "javac." + error.code().replaceFirst("\\d$", "");
                key.contains(".");
                key = key.substring(0, key.lastIndexOf('.'))) {
            if (messages.has(key)) {
                return messages.get(key, shown(subject), original);
            }
        }
        return messages.get("other", original);
    }

    private static boolean isInHeaderOfClassOrConstructor(Problem error, Outline outline) {
        List<Member> path = outline.around(error.offset());
        return !path.isEmpty()
                && path.getLast().hasBody()
                && error.offset() <= path.getLast().open();
    }

    private static boolean keepsSkeletonThrow(Problem error, Outline outline) {
        return outline.around(error.offset()).stream()
                .reduce((outer, inner) -> inner)
                .filter(method -> outline.codeOf(method).contains("throw new UnsupportedOperationException"))
                .isPresent();
    }

    private static Optional<String> importOf(String name) {
        return Stream.of(
                        "java.util.",
                        "java.io.",
                        "java.util.function.",
                        "java.util.stream.",
                        "java.nio.file.",
                        "java.time.",
                        "java.math.")
                .map(prefix -> prefix + name)
                .filter(type ->
                        ClassLoader.getPlatformClassLoader().getResource(type.replace('.', '/') + ".class") != null)
                .findFirst();
    }
}
