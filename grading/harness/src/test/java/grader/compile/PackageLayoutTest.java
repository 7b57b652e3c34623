package grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Note;
import grader.source.Blueprint;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

/** Labs in no package or in several, with a library, or with a given class that calls the student's. */
class PackageLayoutTest {
    private static final Builder BUILDER = new Builder();
    private static final Map<String, String> TWO_NODES = Map.of(
            "list/Node.java",
                    "package ds.list; public class Node { public int next() { return new ds.tree.Node().left(); } }",
            "tree/Node.java", "package ds.tree; public class Node { public int left() { return 2; } }");

    @Test
    void theSameNameInTwoPackages() {
        Blueprint blueprint = blueprint(TWO_NODES, List.of("ds/list/Node"));
        var moved = new HashMap<>(TWO_NODES);
        moved.replaceAll((_, text) -> text.replace("ds.", "mine."));

        assertThat(build(TWO_NODES, blueprint).repairs()).isEmpty();
        for (Map<String, String> files : List.of(TWO_NODES, moved)) {
            Build build = build(files, blueprint);
            assertRight(build, "ds/list/Node", "ds/tree/Node");
        }
        Build half = build(Map.of("Node.java", TWO_NODES.get("list/Node.java")), blueprint);
        assertThat(half.lost()).containsOnlyKeys("ds/tree/Node");
        assertThat(half.flags()).isEmpty();
    }

    @Test
    void aHelperInAnotherPackageMayHaveTheNameOfAnExpectedClass() {
        Blueprint blueprint = blueprint(
                Map.of("Node.java", "package ds.list; public class Node { public int next() { return 2; } }"),
                List.of("ds/list/Node"));

        assertRight(build(TWO_NODES, blueprint), "ds/list/Node", "ds/tree/Node");
    }

    @Test
    void workInAPackageForALabInNone() {
        Blueprint blueprint =
                blueprint(Map.of("Leap.java", "class Leap { int days() { return 1; } }"), List.of("Leap"));

        Build build = build(
                Map.of(
                        "Leap.java",
                                "package mine; import mine.Year; class Leap { int days() { return mine.Year.DAYS; } }",
                        "Year.java", "package mine; class Year { static int DAYS; }"),
                blueprint);

        assertRight(build, "Leap", "Year");
        assertThat(build.repairs()).extracting(Note::id).containsOnly("out-of-package");
    }

    @Test
    void aLibraryAndAGivenClassThatCallsTheStudents() throws Exception {
        var reference = Map.of(
                "Main.java", "class Main { int run() { return Engine.start(); } }",
                "Part.java", "class Part { static int size() { return 1; } }",
                "Engine.java", "class Engine { static int start() { return Part.size(); } }");
        Map<String, byte[]> classes = new HashMap<>(Reference.compile(reference, Map.of(), List.of()));
        Map<String, byte[]> given = Map.of("Engine", classes.remove("Engine"));
        Path library = Path.of(Opcodes.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        var blueprint = Blueprint.of(
                Reference.declarations(classes, _ -> true),
                Map.of("it", List.of("Main")),
                given,
                List.of(library),
                List.of(new SourceFile("Engine.java", reference.get("Engine.java"))));
        var files = new HashMap<>(reference);
        files.put("Part.java", "class Part { static int size() { return org.objectweb.asm.Opcodes.NOP; } }");

        Build build = build(files, blueprint);

        assertRight(build, "Main", "Part");
        assertThat(build.repairs()).isEmpty();
    }

    private static Blueprint blueprint(Map<String, String> reference, List<String> tested) {
        Map<String, byte[]> declarations =
                Reference.declarations(Reference.compile(reference, Map.of(), List.of()), _ -> true);
        return Blueprint.of(declarations, Map.of("it", tested), Map.of(), List.of(), List.of());
    }

    private static Build build(Map<String, String> files, Blueprint blueprint) {
        return BUILDER.build(Reference.sources(files), blueprint, List.of(), Language.EN, new Zoo());
    }

    private static void assertRight(Build build, String... classes) {
        assertThat(build.lost()).isEmpty();
        assertThat(build.unusable()).isEmpty();
        assertThat(build.flags()).isEmpty();
        assertThat(build.programs().get("it").origins()).containsOnlyKeys(classes);
    }
}
