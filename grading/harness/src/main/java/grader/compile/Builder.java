package grader.compile;

import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.ClassPath;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.session.Findings;
import grader.source.SourceFile;
import grader.text.Language;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.ToolProvider;

/** Compiles submissions, one at a time. */
public final class Builder {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager jdk = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);

    /** Whether this JVM has a compiler. */
    public static boolean isAvailable() {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
    }

    public Build build(List<SourceFile> files, Rubric rubric, Language language, Steps steps) {
        var sources = new LinkedHashMap<MemoryFiles.Source, SourceFile>();
        for (ExerciseSpec exercise : rubric.withNeeded()) {
            files.stream()
                    .filter(file -> file.name().equals(exercise.simpleName() + ".java"))
                    .findFirst()
                    .ifPresent(file -> sources.put(new MemoryFiles.Source(exercise.simpleName(), file.text()), file));
        }
        var given = new HashMap<String, byte[]>();
        rubric.given().forEach(type -> given.put(type.getName(), ClassPath.bytesOf(type)));
        var output = new MemoryFiles(jdk, given);
        List<String> options = List.of("-proc:none", "-g", "-XDstringConcat=inline", "--release", "17");
        boolean compiled = !sources.isEmpty()
                && steps.run("compile", () -> compiler.getTask(
                                        null, output, new DiagnosticCollector<>(), options, null, sources.keySet())
                                .call())
                        .orElse(false);
        var origins = new HashMap<String, SourceFile>();
        output.origins().forEach((name, source) -> origins.put(name, sources.get(source)));
        var program = new Program(output.classes(), origins, Map.of());
        var programs = new HashMap<String, Program>();
        var lost = new HashMap<String, Failure>();
        var compilations = new HashMap<String, Findings.Compilation>();
        for (ExerciseSpec exercise : rubric.exercises()) {
            if (compiled && origins.containsKey(exercise.className().replace('.', '/'))) {
                programs.put(exercise.id(), program);
            } else {
                lost.put(exercise.id(), Failure.of(Outcome.DOES_NOT_COMPILE, exercise.simpleName() + ".java"));
            }
            compilations.put(exercise.id(), new Findings.Compilation(lost.get(exercise.id()), List.of()));
        }
        return new Build(programs, lost, Map.of(), compilations, List.of(), List.of(), List.copyOf(sources.values()));
    }
}
