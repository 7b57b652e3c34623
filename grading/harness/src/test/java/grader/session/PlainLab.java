package grader.session;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.Labs;
import grader.lab.Lab;
import grader.results.Failure;
import grader.results.SubmissionResult;
import grader.score.Scorer;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A made-up lab of ordinary tests around one class, {@code shop.Stock}, and its marks for variants of that class. */
final class PlainLab {
    static final String STOCK = """
            package shop;
            import java.util.*;
            public class Stock {
                public static final int LIMIT = 3;
                private static int made;
                private final List<String> items = new ArrayList<>();
                public Stock() { made++; }
                public static int made() { return made; }
                public void add(String item) {
                    if (items.size() == LIMIT) throw new IllegalStateException("full");
                    items.add(item);
                }
                public int size() { return items.size(); }
                public List<String> items() { return items; }
                public static long sumTo(int n) { return (long) n * (n + 1) / 2; }
                public static void greet() { System.out.println("Hello " + new Scanner(System.in).nextLine()); }
                public record Tag(String name) { public String toString() { return "tag"; } }
            }
            """;
    private static final String IMPORTS = """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import static org.junit.jupiter.api.Assumptions.*;
            import static org.assertj.core.api.Assertions.assertThat;
            import grader.api.*;
            import java.io.*;
            import java.time.*;
            import java.util.*;
            import java.util.stream.*;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;
            """;

    final Lab lab;
    private final Grader grader;

    /** @param more other files of the lab: a path, then its text, and so on */
    PlainLab(Path folder, String members, String... more) {
        Stream<String> files = Stream.of(
                "reference/Stock.java",
                STOCK,
                "student-template/Stock.java",
                STOCK.replace("return items.size();", "throw new UnsupportedOperationException(\"To write\");"),
                "tests/StockTest.java",
                test("StockTest", members),
                "lab.properties",
                "steps = 20 000 000");
        lab = Labs.of(folder, Stream.concat(files, Stream.of(more)).toArray(String[]::new));
        grader = new Grader(lab, step -> {
            throw new AssertionError("Exhausted: " + step);
        });
    }

    static String test(String name, String members) {
        return IMPORTS + "class " + name + " {\n" + members + "}\n";
    }

    static int lineOf(String code) {
        return (int) STOCK.substring(0, STOCK.indexOf(code) + 1).lines().count();
    }

    /** @param edits a text of the right class, then its replacement, and so on */
    SubmissionResult grade(String... edits) {
        String source = STOCK;
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(source).containsOnlyOnce(edits[i]);
            source = source.replace(edits[i], edits[i + 1]);
        }
        Findings findings = grader.grade(
                List.of(new SourceFile("Stock.java", source)), new Settings(1, Language.EN, List.of()), Set.of());
        return Scorer.score("student", lab.rubric(), Language.EN, findings, List.of(), List.of());
    }

    /** The first failure of each question that lost points. */
    Map<String, Failure> failures(String... edits) {
        var failures = new TreeMap<String, Failure>();
        grade(edits).exercises().stream()
                .flatMap(exercise -> exercise.questions().stream())
                .forEach(question ->
                        question.failedChecks().forEach(check -> failures.putIfAbsent(question.id(), check.failure())));
        return failures;
    }
}
