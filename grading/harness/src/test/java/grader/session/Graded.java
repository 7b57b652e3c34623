package grader.session;

import grader.author.Labs;
import grader.results.Failure;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import grader.rubric.Rubric;
import grader.score.Scorer;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A made-up exercise, graded. */
record Graded(SubmissionResult result) {
    private static final Grader GRADER = new Grader(Labs.VIEWS, step -> {});

    private static final Map<String, String> RIGHT_PRIMES = Map.of(
            "isPrime",
            "static boolean isPrime(int n) { for (int d = FIRST; d < n; d++) if (n % d == 0) return false; return n > 1; }",
            "countUpTo",
            "static int countUpTo(int n) { int c = 0; for (int k = 1; k <= n; k++) if (isPrime(k)) c++; return c; }",
            "describe",
            "static String describe(int n) { return countUpTo(n) + \" primes\"; }",
            "markRow",
            "static void markRow(int[][] t, int row, int[] numbers) { t[row] = new int[] {1, 0}; }",
            "doubled",
            "static int[][] doubled(int[][] t) { return new int[][] {{2 * t[0][0]}, {2 * t[1][0]}}; }",
            "FIRST",
            "static final int FIRST = 2;");

    /** The right solution of the primes, with some members replaced: a name, then its source, and so on. */
    static Graded primes(String... replacements) {
        var members = new TreeMap<>(RIGHT_PRIMES);
        for (int i = 0; i < replacements.length; i += 2) {
            members.put(replacements[i], replacements[i + 1]);
        }
        return of("primes", "Primes", String.join("\n", members.values()));
    }

    static Graded of(String exercise, String className, String members) {
        var file = new SourceFile(className + ".java", "package lab;\nclass " + className + " {\n" + members + "\n}\n");
        Findings findings = GRADER.grade(List.of(file), new Settings(1, Language.EN, List.of(exercise)), Set.of());
        Rubric rubric = Labs.VIEWS.rubric().only(List.of(exercise));
        return new Graded(Scorer.score("student", rubric, Language.EN, findings, List.of(), List.of()));
    }

    List<String> lost() {
        return questions()
                .filter(question -> !question.isFull())
                .map(QuestionResult::id)
                .toList();
    }

    QuestionResult question(String id) {
        return questions()
                .filter(question -> question.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    Failure failure(String question) {
        return question(question).failedChecks().get(0).failure();
    }

    private Stream<QuestionResult> questions() {
        return result.exercises().get(0).questions().stream();
    }
}
