package grader.cli.intake;

import grader.source.SourceFile;
import grader.text.Messages;

/** The stated limits; {@code docs/collecting.md} lists them. All but the last two are for one submission. */
enum Limit {
    SOURCE_SIZE(SourceFile.MAX_BYTES, Limit.MEGABYTE),
    TOTAL_SOURCE_SIZE(SourceFile.MAX_TOTAL_BYTES, Limit.MEGABYTE),
    SOURCES(SourceFile.MAX_FILES, 1),
    FILES(50_000, 1),
    FOLDER_DEPTH(64, 1),
    PATH_LENGTH(2_000, 1),
    ARCHIVE_DEPTH(5, 1),
    ARCHIVE_SIZE(512L * Limit.MEGABYTE, Limit.MEGABYTE),
    UNPACKED_SIZE(512L * Limit.MEGABYTE, Limit.MEGABYTE),
    ARCHIVE_INDEX(8L * Limit.MEGABYTE, Limit.MEGABYTE),
    /** Past this one, the branches are flagged as unread, and the submission is graded. */
    GIT_HISTORY(128L * Limit.MEGABYTE, Limit.MEGABYTE),
    CLASS_ARCHIVE_INDEX(64L * Limit.MEGABYTE, Limit.MEGABYTE),
    CLASS_ARCHIVE_SIZE(8_192L * Limit.MEGABYTE, Limit.MEGABYTE);

    private static final int MEGABYTE = 1 << 20;

    /** Ends the reading of a submission, from however deep in it. */
    static final class Exceeded extends RuntimeException {
        private final Limit limit;

        private Exceeded(Limit limit) {
            super(limit.name(), null, false, false);
            this.limit = limit;
        }

        String describe(Messages messages) {
            return messages.get("limit." + limit.name(), limit.maximum / limit.unit);
        }
    }

    /** A running total, held to the limit. */
    final class Meter {
        private long total;

        void add(long amount) {
            total += Math.min(Math.max(0, amount), maximum + 1); // an archive may declare any size
            check(total);
        }
    }

    private final long maximum;
    private final int unit;

    Limit(long maximum, int unit) {
        this.maximum = maximum;
        this.unit = unit;
    }

    Meter meter() {
        return new Meter();
    }

    void check(long amount) {
        if (amount > maximum) {
            throw new Exceeded(this);
        }
    }
}
