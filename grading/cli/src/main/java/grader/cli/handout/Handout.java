package grader.cli.handout;

import static grader.cli.handout.TemplateFiles.README;
import static java.nio.charset.StandardCharsets.UTF_8;

import grader.lab.Lab;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses and fills in the files of one handout. */
final class Handout {
    private static final String MAIN = "src/main/java/";
    private static final String TESTS = "src/test/java/";

    private final Lab lab;
    private final List<String> exercises;
    private final Messages messages;
    private final @Nullable Language imposed;
    private final Map<String, byte[]> files = new TreeMap<>();

    /**
     * @param exercises the ids of those to hand out; all if empty
     * @param imposed the language of every student's reports; none leaves each their system's
     */
    Handout(Lab lab, List<String> exercises, Language language, @Nullable Language imposed) {
        this.lab = lab;
        this.exercises = exercises;
        this.messages = Messages.of(Handout.class, language);
        this.imposed = imposed;
    }

    Map<String, byte[]> files(Path labFolder, boolean withChecks) throws IOException {
        files.putAll(TemplateFiles.read(labFolder, messages.language()));
        Stream.concat(lab.skeleton(exercises).stream(), lab.givenSources().stream())
                .forEach(file -> put(MAIN + file.path(), file.text()));
        tailorTheReadme(withChecks);
        if (withChecks) {
            files.put("lib/checks.jar", ChecksJar.build(lab, exercises, imposed));
            VisibleTests.layOut(lab.visibleTests(exercises)).forEach(this::put);
            // A test finds them by their path from the project, or on the class path.
            lab.resources().forEach((path, bytes) -> {
                files.putIfAbsent(path, bytes);
                files.put("src/test/resources/" + path, bytes);
            });
            addWhatRunsTheChecks();
        }
        boolean withTests = files.keySet().stream().anyMatch(path -> path.startsWith(TESTS));
        put("pom.xml", Pom.text(lab.dependencies(), withChecks, withTests, imposed));
        for (String name : List.of("mvnw", "mvnw.cmd", ".mvn/wrapper/maven-wrapper.properties")) {
            files.put(name, Stock.bytes(name));
        }
        files.put(".gitignore", Stock.bytes("gitignore"));
        files.put(".gitattributes", Stock.bytes("gitattributes"));
        return files;
    }

    private void addWhatRunsTheChecks() {
        String code = messages.language().code();
        files.put(".mvn/jvm.config", Stock.bytes("jvm.config"));
        files.put(".mvn/maven.config", Stock.bytes("maven.config"));
        put(".gitlab-ci.yml", Stock.text("gitlab.yml").replace("%lang%", code));
        put(".github/workflows/score.yml", Stock.text("github.yml").replace("%lang%", code));
        files.put("GUIDE.md", Stock.bytes(messages.get("guide")));
        boolean nameIsTaken = lab.classNames().contains("Note");
        put(
                TESTS + (nameIsTaken ? "score/" : "") + "Note.java",
                Stock.filled(
                        "Note.java.in",
                        Map.of(
                                "inAPackage",
                                nameIsTaken,
                                "comment",
                                messages.get("note").lines().toList())));
    }

    /** The rows of other exercises go, and so do the data files that only those rows name. */
    private void tailorTheReadme(boolean withChecks) {
        List<String> others = lab.skeleton(List.of()).stream()
                .filter(file -> !files.containsKey(MAIN + file.path()))
                .map(file -> file.path().replaceFirst("\\.java$", "").replace('/', '.'))
                .toList();
        byte[] written = files.get(README);
        String whole = written == null
                ? messages.get("readme", lab.title(messages.language()))
                : SourceFile.decode(README, written).text();
        String cut = Tailoring.withoutRows(whole, others);
        files.keySet().removeIf(path -> Tailoring.names(whole, path) && !Tailoring.names(cut, path));
        put(README, Tailoring.sections(cut, withChecks));
    }

    private void put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }
}
