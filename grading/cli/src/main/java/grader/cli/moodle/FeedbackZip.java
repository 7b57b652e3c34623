package grader.cli.moodle;

import grader.cli.marks.NameIndex;
import grader.cli.moodle.Deliveries.Delivery;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The reports, in the folders by which Moodle gives each participant or group a feedback file. */
final class FeedbackZip {
    private static final int MAX_NAME = 60;
    /** The same marks give the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private FeedbackZip() {}

    static void write(List<Delivery> deliveries, String fileName, OutputStream file) throws IOException {
        try (var zip = new ZipOutputStream(file)) {
            // Compressing is most of an export's time.
            zip.setLevel(Deflater.BEST_SPEED);
            for (Delivery delivery : deliveries) {
                var entry = new ZipEntry(folder(delivery) + fileName);
                entry.setTimeLocal(DATE);
                zip.putNextEntry(entry);
                try (InputStream page = delivery.page().open()) {
                    page.transferTo(zip);
                }
            }
        }
    }

    /** Moodle only reads the number, after the first underscore. */
    private static String folder(Delivery delivery) {
        String name = String.join(" ", NameIndex.words(delivery.name()));
        return (name.isEmpty() || name.length() > MAX_NAME ? "Participant" : name) + '_' + delivery.number()
                + "_assignsubmission_file/";
    }
}
