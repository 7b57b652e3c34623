package grader.cli.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Some files, to be laid out as a folder or as a zip. */
final class Tree {
    static final String SOURCE = "class Primes {}\n";

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    static Tree of(String... paths) {
        var tree = new Tree();
        for (String path : paths) {
            tree.with(path, SOURCE.getBytes(StandardCharsets.UTF_8));
        }
        return tree;
    }

    Tree with(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Path asFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (var file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    Path asZip(Path file) throws IOException {
        return Files.write(file, zipped());
    }

    byte[] zipped() throws IOException {
        return zipped(StandardCharsets.UTF_8);
    }

    byte[] zipped(Charset names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, names)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
