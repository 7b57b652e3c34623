package grader.cli;

import grader.text.Language;
import grader.text.Messages;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;

/**
 * On Linux without a UTF-8 locale, as in many CI containers, a JVM garbles every file name that has an accent, and no
 * option changes that. The launcher sets a locale; the jar on its own starts again with one.
 */
final class Utf8Restart {
    private static final String PARENT = "grade.parent";

    private Utf8Restart() {}

    static boolean isNeeded() {
        return File.separatorChar == '/'
                && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
                && Long.getLong(PARENT) == null;
    }

    static int run(String[] arguments) throws IOException, InterruptedException {
        if (String.join(" ", arguments).indexOf('\uFFFD') >= 0) {
            System.err.println("grade: "
                    + Messages.of(Utf8Restart.class, Language.of(Locale.getDefault()))
                            .get("garbled"));
            return Errors.BAD_INPUT;
        }
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.add("--enable-native-access=ALL-UNNAMED");
        command.add("-Duser.language=" + Locale.getDefault().getLanguage());
        command.add("-D" + PARENT + '=' + ProcessHandle.current().pid());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder.start().waitFor();
    }

    /** The process that the user knows of is the first one: when it is killed, this one ends too. */
    static void followParent() {
        Long parent = Long.getLong(PARENT);
        if (parent != null) {
            var watch = new Thread(() -> haltWhenOrphaned(parent), "parent");
            watch.setDaemon(true);
            watch.start();
        }
    }

    /** {@code onExit} would poll too, but only every five seconds. */
    private static void haltWhenOrphaned(long parent) {
        while (ProcessHandle.current()
                .parent()
                .filter(current -> current.pid() == parent)
                .isPresent()) {
            LockSupport.parkNanos(100_000_000);
        }
        Runtime.getRuntime().halt(Errors.OUR_FAULT);
    }
}
