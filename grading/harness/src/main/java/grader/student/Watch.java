package grader.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code mvn test -Dwatch}, on Maven's side: it keeps one {@link WatchLoop} running, and shows what that prints. */
final class Watch {
    /** The exit status of a loop that asks for a new JVM. */
    static final int START_AGAIN = 75;

    private Watch() {}

    static void untilInterrupted(Path project, BuildOptions options) throws IOException, InterruptedException {
        Files.deleteIfExists(project.resolve(LastScore.FILE));
        int status;
        do {
            Process loop = TestClassPath.jvm(options.forAnotherJvm(), List.of(), WatchLoop.class, List.of())
                    .directory(project.toFile())
                    .start();
            try {
                loop.inputReader(UTF_8).lines().forEach(StudentConsole::printLine);
                status = loop.waitFor();
            } finally {
                loop.destroyForcibly();
            }
        } while (status == START_AGAIN);
        throw new Refusal(options.messages().get("watch.stopped"));
    }

    /** The parent writes nothing to this JVM's input, which therefore ends only with the parent. */
    static void haltWithTheParent() {
        InputStream fromTheParent = System.in;
        Thread.ofPlatform().daemon().start(() -> {
            try {
                fromTheParent.transferTo(OutputStream.nullOutputStream());
            } catch (IOException _) {
                Runtime.getRuntime().halt(1);
            }
            Runtime.getRuntime().halt(1);
        });
    }
}
