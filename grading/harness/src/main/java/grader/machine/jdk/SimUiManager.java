package grader.machine.jdk;

import org.jspecify.annotations.Nullable;

/** The twin of Swing's {@code UIManager}: with no window, a look changes nothing. */
public final class SimUiManager {
    private SimUiManager() {}

    public static String getSystemLookAndFeelClassName() {
        return getCrossPlatformLookAndFeelClassName();
    }

    public static String getCrossPlatformLookAndFeelClassName() {
        return "javax.swing.plaf.metal.MetalLookAndFeel";
    }

    public static void setLookAndFeel(String className) {}

    public static @Nullable Object put(Object key, Object value) {
        return null;
    }
}
