package grader.machine.jdk;

import grader.machine.Machine;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;

/** Every way to read the clock or to wait. */
public final class TimeShims {
    private TimeShims() {}

    @Replaces(System.class)
    public static long currentTimeMillis() {
        return instant().toEpochMilli();
    }

    @Replaces(System.class)
    public static long nanoTime() {
        return Machine.current().clock().nanoTime();
    }

    @Replaces(InstantSource.class)
    public static InstantSource system() {
        return TimeShims::instant;
    }

    @Replaces(Clock.class)
    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    @Replaces(Clock.class)
    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    @Replaces(Clock.class)
    public static Clock system(ZoneId zone) {
        return system().withZone(zone);
    }

    @Follows(type = Calendar.class, methods = "getInstance")
    public static Calendar today(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    @Replaces(Clock.class)
    public static Clock tickMillis(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMillis(1));
    }

    @Replaces(Clock.class)
    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    @Replaces(Clock.class)
    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    /** A format reads the clock as it is made, to place two-digit years in the century that began 80 years ago. */
    @Follows(
            type = DateFormat.class,
            methods = {"getInstance", "getDateInstance", "getTimeInstance", "getDateTimeInstance"})
    public static DateFormat inThisCentury(DateFormat format) {
        if (format instanceof SimpleDateFormat simple) {
            simple.set2DigitYearStart(startOfCentury());
        }
        return format;
    }

    static Date startOfCentury() {
        return Date.from(Machine.current()
                .clock()
                .peek()
                .atZone(ZoneOffset.UTC)
                .minusYears(80)
                .toInstant());
    }

    private static Instant instant() {
        return Machine.current().clock().now();
    }
}
