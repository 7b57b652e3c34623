package grader.cli.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportVersionTest {
    private static Path reports(Path root, String style) throws IOException {
        Path folder = Files.createDirectories(root.resolve("report"));
        Files.writeString(root.resolve("other.txt"), root.toString());
        Files.writeString(folder.resolve("page.css"), style);
        return Files.writeString(folder.resolve("Page.class"), "code");
    }

    @Test
    void followsAStyleSheetAndNothingOutsideThePackage(@TempDir Path temp) throws IOException {
        long red = ReportVersion.ofPackageHolding(
                reports(temp.resolve("a"), "red").toUri().toURL());
        long blue = ReportVersion.ofPackageHolding(
                reports(temp.resolve("b"), "blue").toUri().toURL());
        URI inJar;
        try (FileSystem jar = FileSystems.newFileSystem(temp.resolve("c.jar"), Map.of("create", true))) {
            inJar = reports(jar.getPath("/"), "red").toUri();
        }

        assertThat(ReportVersion.ofPackageHolding(inJar.toURL())).isEqualTo(red).isNotEqualTo(blue);
    }
}
