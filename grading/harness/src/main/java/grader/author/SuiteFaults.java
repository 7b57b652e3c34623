package grader.author;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import grader.calls.Body;
import grader.calls.CallGraph;
import grader.compile.Program;
import grader.mutation.Mutant;
import grader.mutation.Mutants;
import grader.results.Location;
import grader.source.SourceFile;
import grader.suite.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Compiles the faulty versions of a suite: the folders that the instructor wrote, or PIT's mutants. */
record SuiteFaults(Suite suite, LabFiles files, SettingsFile settings, AuthorMessages messages) {
    static final String PIT = "pit";

    private static final int MOST_VERSIONS = 200;

    /** The classes of each, by its name. */
    Map<String, Map<String, byte[]>> all(LabClasses compiled, Map<String, byte[]> right, List<Path> libraries)
            throws IOException {
        String prefix = SettingsFile.SUITE + suite.id() + '.';
        List<String> places = settings.list(prefix + "faults").toList();
        Location at = settings.at(prefix + (places.isEmpty() ? "fault-points" : "faults"));
        if (places.size() > 1 || (places.isEmpty() && settings.has(prefix + "fault-points"))) {
            throw messages.refusal(at, "suite.faults", prefix + "faults");
        }
        var versions = new LinkedHashMap<String, Map<String, byte[]>>();
        if (suite.mutated()) {
            mutants(compiled, right)
                    .forEach(mutant -> versions.put(
                            String.valueOf(versions.size()),
                            Map.of(mutant.className(), mutant.bytes().get())));
        } else if (!places.isEmpty()) {
            for (var folder : folders(SettingsFile.asFolder(places.getFirst())).entrySet()) {
                versions.put(folder.getKey(), compile(folder.getValue(), right, libraries));
            }
        }
        if (versions.size() > MOST_VERSIONS || (versions.isEmpty() && !places.isEmpty())) {
            throw messages.refusal(at, "suite.count", versions.size(), MOST_VERSIONS);
        }
        for (String name : settings.namesAfter(prefix + "hint.")) {
            if (suite.mutated() || !versions.containsKey(name)) {
                throw messages.refusal(settings.at(prefix + "hint." + name), "suite.noVersion", name);
            }
        }
        return versions;
    }

    private List<Mutant> mutants(LabClasses compiled, Map<String, byte[]> right) {
        var origins = new TreeMap<>(compiled.origins());
        origins.keySet().retainAll(right.keySet());
        var program = new Program(right, origins, Map.of(), Set.of());
        return suite.targets().stream()
                .map(compiled::originOf)
                .distinct()
                .flatMap(file -> Mutants.of(program, file).stream())
                .toList();
    }

    private Map<String, List<SourceFile>> folders(String parent) {
        return files.sourcesIn(parent)
                .collect(groupingBy(
                        file -> {
                            int slash = file.path().indexOf('/', parent.length());
                            if (slash < 0) {
                                throw messages.refusal(new Location(file.path(), 1), "suite.loose");
                            }
                            return file.path().substring(parent.length(), slash);
                        },
                        TreeMap::new,
                        Collectors.toList()));
    }

    private Map<String, byte[]> compile(List<SourceFile> faulty, Map<String, byte[]> right, List<Path> libraries)
            throws IOException {
        var sources = new ArrayList<>(faulty);
        Set<String> replaced = faulty.stream().map(LabFiles::pathByPackage).collect(toSet());
        Stream.concat(files.given().stream(), files.solution().stream())
                .filter(file -> !replaced.contains(LabFiles.pathByPackage(file)))
                .forEach(sources::add);
        LabClasses compiled = LabClasses.compile(sources, libraries, messages);
        Map<String, byte[]> classes = compiled.of(faulty);
        if (classes.keySet().stream().noneMatch(right::containsKey)) {
            throw messages.refusal(new Location(faulty.getFirst().path(), 1), "suite.replacesNothing");
        }
        // A test that calls a method which is not there would catch the version, whatever it asserts.
        var version = new CallGraph(classes);
        new CallGraph(right)
                .types().stream()
                        .filter(type -> classes.containsKey(type.name) && type.outerClass == null)
                        .flatMap(CallGraph::bodiesOf)
                        .filter(body -> !body.is(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC))
                        .filter(body -> !body.method().name.equals("<clinit>") && !isIn(version, body))
                        .forEach(body -> {
                            throw messages.refusal(
                                    new Location(
                                            compiled.originOf(body.owner().name).path(), 1),
                                    "suite.lacks",
                                    body.method().name);
                        });
        return classes;
    }

    private static boolean isIn(CallGraph version, Body body) {
        return body.method().name.matches("equals|hashCode|toString")
                || version.methodsOf(body.owner().name)
                        .anyMatch(other -> other.method().name.equals(body.method().name)
                                && other.method().desc.equals(body.method().desc));
    }
}
