package grader.machine.jdk;

import grader.machine.Machine;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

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

    @Replaces(TimeUnit.class)
    public static void sleep(TimeUnit unit, long duration) {
        Machine.current().clock().sleep(Math.max(0, unit.toMillis(duration)));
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
        InstantSource source = TimeShims::instant;
        return source.withZone(zone);
    }

    @Follows(type = Calendar.class, methods = "getInstance")
    public static Calendar today(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    private static Instant instant() {
        return Machine.current().clock().now();
    }
}
