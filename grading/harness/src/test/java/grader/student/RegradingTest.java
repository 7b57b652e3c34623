package grader.student;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.ExerciseResult;
import grader.results.Points;
import grader.results.Scored;
import grader.results.SubmissionResult;
import grader.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RegradingTest {
    private static final List<String> EXERCISES = List.of("A", "B", "C");

    private final Map<String, String> project = new TreeMap<>(Map.of(
            "A", "class A { Tool t; }",
            "B", "class B { A a; }",
            "C", "class C {}",
            "Tool", "class Tool {}",
            "Draft", "class Draft {}"));
    private final List<List<String>> asked = new ArrayList<>();
    private final Regrading regrading = new Regrading(EXERCISES, id -> List.of("lab." + id), (_, exercises) -> {
        asked.add(exercises);
        return grade(exercises);
    });

    @Test
    void onlyWhatAChangeCanReachIsGradedAgain() {
        regrading.grade(files());
        for (String name : List.of("C", "B", "Tool", "Draft")) {
            project.merge(name, " ", String::concat);
            regrading.grade(files());
        }
        regrading.grade(files());

        assertThat(asked).containsExactly(EXERCISES, List.of("C"), List.of("B"), List.of("A", "B"), EXERCISES);
    }

    @Test
    void theResultIsAlwaysThatOfGradingEverything() {
        var random = new Random(1);
        List<String> names = List.copyOf(project.keySet());
        for (int save = 0; save < 500; save++) {
            String name = names.get(random.nextInt(names.size()));
            String used = names.get(random.nextInt(names.size()));
            if (random.nextInt(6) == 0) {
                project.remove(name);
            } else {
                project.put(name, "class " + name + " { " + used + " x" + "x".repeat(random.nextInt(9)) + "; }");
            }

            assertThat(regrading.grade(files())).isEqualTo(grade(EXERCISES));
        }
    }

    private List<SourceFile> files() {
        return project.entrySet().stream()
                .map(file -> new SourceFile(file.getKey() + ".java", file.getValue()))
                .toList();
    }

    private SubmissionResult grade(List<String> exercises) {
        var most = new Points(1_000);
        List<ExerciseResult> results = exercises.stream()
                .map(id -> new ExerciseResult(id, id, new Points(lengthReached(id, 5)), most, List.of(), List.of()))
                .toList();
        return new SubmissionResult(
                "", Points.sum(results, Scored::points), most, results, List.of(), List.of(), List.of());
    }

    /** A mark that depends on every file that a class uses, directly or not. */
    private long lengthReached(String name, int depth) {
        String text = project.get(name);
        return text == null || depth == 0
                ? 0
                : text.length() + lengthReached(text.split(" +")[Math.min(3, text.split(" +").length - 1)], depth - 1);
    }
}
