package grader.cli.handout;

import grader.rubric.ClassPath;
import grader.source.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What handouts are made of, by path. The module's pom gathers it, so that the jar needs no checkout.
 *
 * @param project what every handout has, the skeleton included
 * @param checks what comes with the checks
 * @param given the sources of the given classes, from their source root
 */
record Parts(Map<String, byte[]> project, Map<String, byte[]> checks, Map<String, byte[]> given) {
    static final String SOURCE_ROOT = "src/main/java/";

    static Parts ofThisJar() {
        return new Parts(read("handout/project"), read("handout/checks"), read("handout/given"));
    }

    /** The skeleton, as a submission. */
    List<SourceFile> sources() {
        return project.entrySet().stream()
                .filter(file -> SourceFile.isJava(file.getKey()))
                .map(file -> SourceFile.decode(file.getKey(), file.getValue()))
                .toList();
    }

    /** The ending {@code .in} hides a file from Git, Maven and IDEs, for as long as it is in this project. */
    private static Map<String, byte[]> read(String folder) {
        var files = new TreeMap<String, byte[]>();
        for (String name : ClassPath.filesUnder(folder)) {
            String path = name.substring(folder.length() + 1).replaceFirst("^(pom\\.xml|\\.git\\w+)\\.in$", "$1");
            files.put(path, ClassPath.read(name));
        }
        return files;
    }
}
