package grader.machine.jdk;

import grader.machine.Machine;
import grader.results.Outcome;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The twin of {@link Process}. Clearing or decorating the terminal, and pausing, are simulated; no process ever starts. */
public final class SimProcess {
    private static final Pattern HARMLESS =
            Pattern.compile("(?i)(?:\\S*(?:cmd|sh|powershell)(?:\\.exe)? [/-]c(?:ommand)? )?(?:/usr)?(?:/bin/)?"
                    + "(?:(?<clear>clear|cls|tput clear|clear-host)|sleep (?<seconds>\\d{1,6}(?:\\.\\d+)?)s?|chcp \\d+"
                    + "|(?:title|color|mode con:?|tput (?:bel|civis|cnorm))(?: [\\p{L}\\d =]*)?)");

    private SimProcess() {}

    static SimProcess start(List<String> words) {
        Machine machine = Machine.current();
        Matcher command = HARMLESS.matcher(String.join(" ", words).strip());
        if (!command.matches()) {
            throw machine.meter().halt(Outcome.REFUSED_CALL, "java.lang.ProcessBuilder.start");
        }
        if (command.group("clear") != null) {
            machine.screen().print("\033[H\033[2J");
        } else if (command.group("seconds") != null) {
            machine.clock().sleep(Math.round(Double.parseDouble(command.group("seconds")) * 1000));
        }
        return new SimProcess();
    }

    public int waitFor() {
        return 0;
    }

    public boolean waitFor(long timeout, TimeUnit unit) {
        return true;
    }

    public boolean waitFor(Duration timeout) {
        return true;
    }

    public int exitValue() {
        return 0;
    }

    public boolean isAlive() {
        return false;
    }

    public void destroy() {}

    public InputStream getInputStream() {
        return InputStream.nullInputStream();
    }
}
