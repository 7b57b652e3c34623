package grader.machine.jdk;

import java.text.DateFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Locale;

/** A {@link SimpleDateFormat} that places two-digit years by the machine's clock. */
@SuppressWarnings("this-escape") // the call is to the JDK's own method
public class SimDateFormat extends SimpleDateFormat {
    {
        super.set2DigitYearStart(TimeShims.startOfCentury());
    }

    public SimDateFormat() {}

    public SimDateFormat(String pattern) {
        super(pattern);
    }

    public SimDateFormat(String pattern, Locale locale) {
        super(pattern, locale);
    }

    public SimDateFormat(String pattern, DateFormatSymbols symbols) {
        super(pattern, symbols);
    }
}
