package lab;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import grader.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The reference with one change, and the verdict that it must get. The format is described in {@code
 * src/test/samples/README.md}.
 *
 * @param verdict as {@link Lab#verdict} writes it
 */
record Sample(String name, String exerciseClass, String changedClass, String code, String verdict) {
    private static final Path FOLDER = Path.of("src", "test", "samples");
    private static final Pattern MEMBER =
            Pattern.compile("(?m)^(?:- |enum |(?:\\w+ )?static [^=(\\n]* (?=\\w+\\())(\\w+)");
    private static final String IMPORTS =
            "package td; import java.io.*; import java.util.*; import java.util.concurrent.*; import java.util.stream.*;";

    static List<Sample> all() throws IOException {
        var samples = new ArrayList<Sample>();
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                samples.addAll(read(file));
            }
        }
        return samples;
    }

    private static List<Sample> read(Path file) throws IOException {
        String exerciseClass = file.getParent().getFileName().toString();
        var samples = new ArrayList<Sample>();
        String base = "";
        for (String block :
                Files.readString(file).replace("\r\n", "\n").substring(3).split("\n== ")) {
            String[] heading = block.lines().findFirst().orElseThrow().split(" => ");
            List<String> body = block.lines().skip(1).toList();
            String own = body.stream()
                    .filter(line -> !line.matches("(~|in) .*"))
                    .collect(joining("\n"))
                    .strip();
            List<String> edits =
                    body.stream().filter(line -> line.startsWith("~ ")).toList();
            base = edits.isEmpty() ? own : base;
            String code = edits.isEmpty() ? own : edited(base, edits) + "\n" + own;
            String changedClass = body.get(0).startsWith("in ") ? body.get(0).substring(3) : exerciseClass;
            String name = exerciseClass + "/" + file.getFileName() + ": " + heading[0];
            samples.add(new Sample(name, exerciseClass, changedClass, code, heading.length == 1 ? "" : heading[1]));
        }
        return samples;
    }

    private static String edited(String base, List<String> edits) {
        String code = base;
        for (String edit : edits) {
            String[] sides = edit.substring(2).split(" ~> ?", -1);
            assertThat(code).as(edit).containsOnlyOnce(sides[0]);
            code = code.replace(sides[0], sides[1]);
        }
        return code;
    }

    List<SourceFile> files() {
        return Lab.REFERENCE.stream()
                .filter(file -> !isChanged(file) || !code.equals("- *"))
                .map(file -> isChanged(file) ? new SourceFile(file.path(), applyTo(file.text())) : file)
                .toList();
    }

    private boolean isChanged(SourceFile file) {
        return file.name().equals(changedClass + ".java");
    }

    private String applyTo(String reference) {
        String text = reference.replace("package td;", IMPORTS);
        for (MatchResult member : MEMBER.matcher(code).results().toList()) {
            String name = member.group(1);
            text = text.replaceFirst(
                    "(?m)^    \\w+ (static final \\S+ " + name + " =.*|(enum |static \\S+ )" + name
                            + "[ (](?s:.*?)^    })",
                    "");
        }
        return text.substring(0, text.lastIndexOf('}')) + code.replaceAll("(?m)^- \\w+$", "") + "\n}\n";
    }

    @Override
    public String toString() {
        return name;
    }
}
