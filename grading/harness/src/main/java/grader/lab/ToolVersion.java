package grader.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;

/** A fingerprint of the tool's own code, as far as it decides a mark: a change to a report regrades nobody. */
public final class ToolVersion {
    private static final Pattern DECIDES = Pattern.compile("grader/(?!cli/|report/|student/).*[^/]");

    private ToolVersion() {}

    public static String current() {
        var checksums = new TreeMap<String, Long>();
        Path home = Jars.of(ToolVersion.class);
        try {
            if (Files.isDirectory(home)) {
                readFolder(home, checksums);
            } else {
                readJar(home, checksums);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var all = new CRC32();
        checksums
                .values()
                .forEach(checksum -> all.update(Long.toString(checksum).getBytes(UTF_8)));
        return Runtime.version().feature() + "-" + Long.toHexString(all.getValue());
    }

    private static void readJar(Path jar, Map<String, Long> checksums) throws IOException {
        try (var zip = new ZipFile(jar.toFile())) {
            zip.stream()
                    .filter(entry -> entry.getName().startsWith("grader/")
                            && DECIDES.matcher(entry.getName()).matches())
                    .forEach(entry -> checksums.put(entry.getName(), entry.getCrc()));
        }
    }

    private static void readFolder(Path folder, Map<String, Long> checksums) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
                if (DECIDES.matcher(name).matches()) {
                    var checksum = new CRC32();
                    checksum.update(Files.readAllBytes(file));
                    checksums.put(name, checksum.getValue());
                }
            }
        }
    }
}
