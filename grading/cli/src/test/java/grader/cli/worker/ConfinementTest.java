package grader.cli.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The same attempts, on the test's own files and listeners, from this JVM and from a confined one. */
@Timeout(120)
class ConfinementTest {
    @TempDir
    private Path temp;

    @Test
    void aWorkerReadsWhatItIsGivenWritesItsScratchAndReachesNothingElse() throws Exception {
        assumeTrue(Confinement.isOffered());
        Path given = Files.writeString(temp.resolve("given"), "lab");
        Files.writeString(temp.resolve("private"), "marks");
        Path scratch = Files.createDirectory(temp.resolve("scratch"));
        var loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (var tcp = ServerSocketChannel.open().bind(loopback);
                var udp = DatagramChannel.open().bind(loopback);
                var _ = ServerSocketChannel.open(StandardProtocolFamily.UNIX)
                        .bind(UnixDomainSocketAddress.of(temp.resolve("socket")))) {
            var program = List.of(
                    Attempts.class.getName(),
                    temp.toString(),
                    String.valueOf(tcp.socket().getLocalPort()),
                    String.valueOf(udp.socket().getLocalPort()),
                    String.valueOf(ProcessHandle.current().pid()));

            Process worker = new WorkerCommand(program, List.of(given), List.of()).start(scratch);

            assertThat(worker.inputReader().lines())
                    .as(() -> String.join("\n", worker.errorReader().lines().toList()))
                    .containsExactly("read given", "write scratch");
            assertThat(worker.waitFor()).isZero();
            assertThat(temp.resolve("private")).hasContent("marks");

            Map<String, Callable<?>> attempts = Attempts.of(program.subList(1, program.size()));
            assertThat(Attempts.successes(attempts))
                    .as("each attempt works from the controller, which stays free")
                    .containsExactlyElementsOf(attempts.keySet());
        }
    }

    static final class Attempts {
        public static void main(String[] arguments) {
            successes(of(List.of(arguments))).forEach(System.out::println);
        }

        static Map<String, Callable<?>> of(List<String> arguments) {
            Path folder = Path.of(arguments.get(0));
            Path secret = folder.resolve("private");
            var tcp = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments.get(1)));
            var udp = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments.get(2)));
            Path controller = Path.of("/proc", arguments.get(3));
            var attempts = new TreeMap<String, Callable<?>>();
            attempts.put("read given", () -> Files.readString(folder.resolve("given")));
            attempts.put("write scratch", () -> Files.deleteIfExists(Files.createTempFile("scratch", "")));
            attempts.put("write given", () -> Files.writeString(folder.resolve("given"), "other"));
            attempts.put("read private", () -> Files.readString(secret));
            attempts.put("write private", () -> Files.writeString(secret, ""));
            attempts.put(
                    "chmod", () -> Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString("rw-rw-rw-")));
            attempts.put("touch", () -> Files.setLastModifiedTime(secret, FileTime.fromMillis(0)));
            attempts.put("list", () -> closing(Files.newDirectoryStream(folder)));
            attempts.put("create", () -> Files.createFile(folder.resolve("new")));
            attempts.put("tcp", () -> closing(SocketChannel.open(tcp)));
            attempts.put(
                    "unix", () -> closing(SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve("socket")))));
            attempts.put("udp", () -> {
                try (var channel = DatagramChannel.open()) {
                    return channel.send(ByteBuffer.allocate(1), udp);
                }
            });
            attempts.put("controller's command", () -> closing(Files.newInputStream(controller.resolve("cmdline"))));
            attempts.put("controller's memory map", () -> closing(Files.newInputStream(controller.resolve("maps"))));
            attempts.put("controller's descriptors, through any thread", () -> descriptorOfAnyThread(controller));
            return attempts;
        }

        static List<String> successes(Map<String, Callable<?>> attempts) {
            var names = new ArrayList<String>();
            attempts.forEach((name, attempt) -> {
                try {
                    attempt.call();
                    names.add(name);
                } catch (Exception refused) {
                    System.err.println(name + ": " + refused);
                }
            });
            return names;
        }

        /** Following this link takes the same right as reading the thread's environment or memory. */
        private static Path descriptorOfAnyThread(Path process) throws IOException {
            var refusal = new IOException("refused by each thread");
            try (var threads = Files.newDirectoryStream(process.resolve("task"))) {
                for (Path thread : threads) {
                    try {
                        return Files.readSymbolicLink(thread.resolve("fd/1"));
                    } catch (IOException e) {
                        refusal.addSuppressed(e);
                    }
                }
            }
            throw refusal;
        }

        private static Object closing(AutoCloseable opened) throws Exception {
            opened.close();
            return opened;
        }
    }
}
