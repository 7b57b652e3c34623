package grader.cli.store;

import static java.util.Objects.requireNonNull;

import grader.report.StudentPage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** A checksum of the templates, style sheets, words and classes that render a student's page. */
final class ReportVersion {
    static final long CURRENT = ofPackageHolding(
            requireNonNull(StudentPage.class.getResource(StudentPage.class.getSimpleName() + ".class")));

    private ReportVersion() {}

    /** The same whether the package is in a jar, which lists its files' checksums, or in a folder. */
    static long ofPackageHolding(URL member) {
        try {
            if (member.openConnection() instanceof JarURLConnection jar) {
                jar.setUseCaches(false);
                String folder =
                        jar.getEntryName().substring(0, jar.getEntryName().lastIndexOf('/') + 1);
                try (JarFile file = jar.getJarFile()) {
                    return file.stream()
                            .filter(entry -> entry.getName().startsWith(folder))
                            .mapToLong(JarEntry::getCrc)
                            .sum();
                }
            }
            long sum = 0;
            try (Stream<Path> files = Files.walk(Path.of(member.toURI()).resolveSibling("."))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    var checksum = new CRC32();
                    checksum.update(Files.readAllBytes(file));
                    sum += checksum.getValue();
                }
            }
            return sum;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
