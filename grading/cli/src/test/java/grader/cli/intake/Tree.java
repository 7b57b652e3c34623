package grader.cli.intake;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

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

    Tree with(String path, String text) {
        return with(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Path asFolder(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (var file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    /** In the format that the name says. */
    byte[] packed(String name) throws IOException {
        if (name.endsWith(".zip") || name.endsWith(".jar")) {
            return zipped();
        }
        if (name.endsWith(".7z")) {
            var channel = new SeekableInMemoryByteChannel();
            try (var archive = new SevenZOutputFile(channel)) {
                for (var file : files.entrySet()) {
                    var entry = new SevenZArchiveEntry();
                    entry.setName(file.getKey());
                    archive.putArchiveEntry(entry);
                    archive.write(file.getValue());
                    archive.closeArchiveEntry();
                }
                archive.finish();
                return Arrays.copyOf(channel.array(), (int) channel.size());
            }
        }
        var bytes = new ByteArrayOutputStream();
        OutputStream stream = switch (FileNames.extension(name)) {
            case "tar" -> bytes;
            case "xz" -> new XZCompressorOutputStream(bytes);
            case "bz2" -> new BZip2CompressorOutputStream(bytes);
            default -> new GZIPOutputStream(bytes);
        };
        try (var tar = new TarArchiveOutputStream(stream, "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
            for (var file : files.entrySet()) {
                var entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    static Submission read(Path upload) throws IOException {
        return Upload.of(upload, List.of("lab.Primes", "lab.Sieve")).read();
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
