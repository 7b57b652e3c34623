package grader.machine.jdk;

import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;

/** Starts at the machine's time when it is given no date. */
public class SimGregorianCalendar extends GregorianCalendar {
    public SimGregorianCalendar() {
        this(TimeZone.getDefault());
    }

    public SimGregorianCalendar(TimeZone zone) {
        this(zone, Locale.getDefault());
    }

    public SimGregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    @SuppressWarnings("this-escape") // as in the constructor that it replaces
    public SimGregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        super.setTimeInMillis(TimeShims.currentTimeMillis());
    }

    public SimGregorianCalendar(int year, int month, int day) {
        super(year, month, day);
    }

    public SimGregorianCalendar(int year, int month, int day, int hour, int minute) {
        super(year, month, day, hour, minute);
    }

    public SimGregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        super(year, month, day, hour, minute, second);
    }
}
