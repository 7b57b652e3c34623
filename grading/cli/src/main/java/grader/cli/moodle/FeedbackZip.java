package grader.cli.moodle;

import grader.cli.marks.NameIndex;
import grader.cli.store.OutputFolder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The reports, in the folders by which Moodle gives each participant a feedback file. */
final class FeedbackZip {
    private static final int BATCH = 128;
    private static final int MAX_NAME = 60;
    /** The same marks give the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private record Packed(ZipArchiveEntry entry, byte[] bytes) {}

    private FeedbackZip() {}

    /** Compressing is most of an export's time, so it is done on every core. */
    static void write(List<Feedback> feedbacks, Path run, String fileName, OutputStream file) throws IOException {
        var zip = new ZipArchiveOutputStream(file);
        for (int start = 0; start < feedbacks.size(); start += BATCH) {
            List<Packed> batch = feedbacks.subList(start, Math.min(feedbacks.size(), start + BATCH)).parallelStream()
                    .map(feedback -> pack(folder(feedback.participant()) + fileName, report(feedback, run)))
                    .toList();
            for (Packed packed : batch) {
                zip.addRawArchiveEntry(packed.entry(), new ByteArrayInputStream(packed.bytes()));
            }
        }
        zip.finish();
    }

    static Path report(Feedback feedback, Path run) {
        return run.resolve(OutputFolder.report(feedback.student().reportId()));
    }

    /** Moodle only reads the number, after the first underscore. */
    private static String folder(Participant participant) {
        String name = String.join(" ", NameIndex.words(participant.name()));
        return (name.isEmpty() || name.length() > MAX_NAME ? "Participant" : name) + '_' + participant.number()
                + "_assignsubmission_file/";
    }

    private static Packed pack(String name, Path report) {
        var deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            byte[] page = Files.readAllBytes(report);
            var packed = new ByteArrayOutputStream(page.length / 3);
            try (var stream = new DeflaterOutputStream(packed, deflater, 1 << 15)) {
                stream.write(page);
            }
            var crc = new CRC32();
            crc.update(page);
            var entry = new ZipArchiveEntry(name);
            entry.setTimeLocal(DATE);
            entry.setMethod(ZipArchiveEntry.DEFLATED);
            entry.setCrc(crc.getValue());
            entry.setSize(page.length);
            entry.setCompressedSize(packed.size());
            return new Packed(entry, packed.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
    }
}
