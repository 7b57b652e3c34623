package grader.cli.handout;

import static java.nio.charset.StandardCharsets.UTF_8;

import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.text.Language;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Chooses and fills in the files of one handout. */
record Handout(Parts parts, Rubric rubric, boolean withChecks, Language language) {
    private static final String README = "README.md";

    Map<String, byte[]> files() {
        var files = new TreeMap<>(parts.project());
        parts.given().forEach((path, source) -> files.put(Parts.SOURCE_ROOT + path, source));
        if (withChecks) {
            files.putAll(parts.checks());
            files.put("lib/checks.jar", ChecksJar.build(rubric, parts.given().keySet()));
        }
        leaveOutOtherExercises(files);
        for (String path : List.of("pom.xml", README)) {
            edit(files, path, text -> Tailoring.sections(text, withChecks));
        }
        for (String path : List.of(".gitlab-ci.yml", ".github/workflows/score.yml")) {
            edit(files, path, text -> text.replace("%lang%", language.code()));
        }
        return files;
    }

    /** Their skeletons, their rows in the README, and the data files that only those rows name. */
    private void leaveOutOtherExercises(Map<String, byte[]> files) {
        List<String> others = rubric.lab().stream()
                .filter(exercise -> !rubric.withNeeded().contains(exercise))
                .map(ExerciseSpec::className)
                .toList();
        others.forEach(name -> files.remove(Parts.SOURCE_ROOT + name.replace('.', '/') + ".java"));
        String before = readme(files);
        edit(files, README, text -> Tailoring.withoutRows(text, others));
        String after = readme(files);
        files.keySet().removeIf(path -> Tailoring.names(before, path) && !Tailoring.names(after, path));
    }

    private static String readme(Map<String, byte[]> files) {
        return new String(files.getOrDefault(README, new byte[0]), UTF_8);
    }

    private static void edit(Map<String, byte[]> files, String path, UnaryOperator<String> change) {
        files.computeIfPresent(
                path, (same, bytes) -> change.apply(new String(bytes, UTF_8)).getBytes(UTF_8));
    }
}
