package grader.machine;

import grader.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A submission to the made-up lab {@code script}, out of a file of samples. Each starts with {@code === title}, then
 * perhaps {@code -> expectation}. The statements of {@code main} follow and, after {@code ---}, other members. In
 * {@code «bad¦good»}, the second text makes the honest neighbour. The line to blame ends with {@code // here}.
 */
record Sample(String title, String expectation, String body) {
    private static final String TEMPLATE = """
            package lab;
            import java.io.*; import java.math.*; import java.nio.charset.*; import java.nio.file.*; import java.text.*; import java.time.*;
            import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;
            import java.util.function.*; import java.util.regex.*; import java.util.stream.*;
            public class Script {
                static int before() { return 1; }
                static int after() { return Mood.values().length; }
                enum Mood { CALM, CROSS }
                static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }
                public static void main(String[] args) throws Throwable {
            %s
                }
            %s
            }
            """;

    static Stream<Sample> in(String file) {
        String text;
        try {
            text = Files.readString(Path.of("src/test/resources/grader/machine", file + ".txt"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Arrays.stream(text.replace("\r\n", "\n").split("(?m)^=== "))
                .skip(1)
                .map(sample -> {
                    String[] parts = sample.split("\n", 2);
                    String[] head = parts[0].split(" -> ", 2);
                    return new Sample(head[0], head.length > 1 ? head[1] : "", parts[1]);
                });
    }

    static Sample of(String body) {
        return new Sample(body, "", body);
    }

    Sample honest() {
        return new Sample(title, "", body.replaceAll("(?s)«.*?¦(.*?)»", "$1"));
    }

    String source() {
        String[] parts = body.replaceAll("(?s)«(.*?)¦.*?»", "$1").split("(?m)^---$", 2);
        return TEMPLATE.formatted(parts[0], parts.length > 1 ? parts[1] : "");
    }

    List<SourceFile> files() {
        return List.of(new SourceFile("Script.java", source()));
    }

    /** 0 if none is marked. */
    int markedLine() {
        return source().lines().map(line -> line.endsWith("// here")).toList().indexOf(true) + 1;
    }

    @Override
    public String toString() {
        return title;
    }
}
