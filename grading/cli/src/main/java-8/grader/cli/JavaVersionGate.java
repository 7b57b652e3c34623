package grader.cli;

import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Properties;

/** The jar's entry, compiled for Java 8: an older JVM than ours could not load {@code Main} to say so. */
public final class JavaVersionGate {
    private static final double CLASS_VERSION_OF_JAVA_25 = 69;

    private JavaVersionGate() {}

    public static void main(String[] arguments) throws Exception {
        if (Double.parseDouble(System.getProperty("java.class.version")) >= CLASS_VERSION_OF_JAVA_25) {
            Class.forName("grader.cli.Main").getMethod("main", String[].class).invoke(null, (Object) arguments);
            return;
        }
        Properties messages = new Properties();
        try (Reader reader = new InputStreamReader(
                JavaVersionGate.class.getResourceAsStream("messages.properties"), StandardCharsets.UTF_8)) {
            messages.load(reader);
        }
        boolean french = Locale.getDefault().getLanguage().equals("fr");
        System.err.println("grade: " + messages.getProperty(french ? "oldJava.fr" : "oldJava.en"));
        System.exit(2);
    }
}
