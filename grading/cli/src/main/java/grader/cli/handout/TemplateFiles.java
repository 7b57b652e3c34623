package grader.cli.handout;

import grader.source.SourceFile;
import grader.text.Language;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a lab's {@code student-template} holds beside the skeleton: a README, data, and tests to complete. */
final class TemplateFiles {
    static final String README = "README.md";

    /** What a build or an editor left there. Compiled classes could be those of a solution that was tried out. */
    private static final Pattern LEFTOVER = Pattern.compile("(^|/)\\.|\\.(class|iml|bak|orig)$|~$"
            + "|^(target|out|bin|build|gradle)/|^(pom\\.xml|mvnw.*|gradlew.*|[^/]*\\.gradle(\\.kts)?)$"
            + "|^src/test/java/Note\\.java$");

    private TemplateFiles() {}

    /** By path. A {@code README.en.md} or {@code README.fr.md} is the README in that language. */
    static Map<String, byte[]> read(Path lab, Language language) throws IOException {
        var files = new TreeMap<String, byte[]>();
        if (!Files.isDirectory(lab.resolve("student-template"))) {
            return files;
        }
        Path template = lab.resolve("student-template").toRealPath();
        try (Stream<Path> walk = Files.walk(template)) {
            for (Path file : walk.toList()) {
                String path = template.relativize(file).toString().replace(File.separatorChar, '/');
                if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && !LEFTOVER.matcher(path).find()
                        && (!SourceFile.isJava(path) || path.startsWith("src/test/"))) {
                    files.put(path, Files.readAllBytes(file));
                }
            }
        }
        for (Language candidate : Language.values()) {
            byte[] translated = files.remove("README." + candidate.code() + ".md");
            if (translated != null && (candidate == language || !files.containsKey(README))) {
                files.put(README, translated);
            }
        }
        return files;
    }
}
