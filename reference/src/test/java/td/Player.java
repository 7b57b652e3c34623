package td;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/** Sits at the open window: presses real keys, and reads what it shows. */
final class Player implements AutoCloseable {
    private final Robot robot = new Robot();
    private final Frame frame = openFrame();

    Player() throws AWTException {
        robot.waitForIdle();
        Point corner = frame.getLocationOnScreen();
        robot.mouseMove(corner.x + frame.getWidth() / 2, corner.y + frame.getHeight() / 2);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        waitUntil(frame::isFocused);
        assertThat(frame.isFocused()).as("the window has the keyboard").isTrue();
    }

    static Frame openFrame() {
        return Arrays.stream(Frame.getFrames())
                .filter(Frame::isShowing)
                .findFirst()
                .orElseThrow();
    }

    void type(String keys) {
        for (char key : keys.toCharArray()) {
            int code = KeyEvent.getExtendedKeyCodeForChar(key);
            if (Character.isUpperCase(key)) {
                robot.keyPress(KeyEvent.VK_SHIFT);
            }
            robot.keyPress(code);
            robot.keyRelease(code);
            if (Character.isUpperCase(key)) {
                robot.keyRelease(KeyEvent.VK_SHIFT);
            }
        }
    }

    /** Waits for this text among the window's labels, read in order, with a dot for an empty one. */
    void sees(String text) {
        waitUntil(() -> shown().contains(text));
        assertThat(shown()).contains(text);
    }

    private String shown() {
        return CompletableFuture.supplyAsync(
                        () -> labels(frame).collect(Collectors.joining(" ")), SwingUtilities::invokeLater)
                .join()
                .replaceAll(" +", " ");
    }

    private static Stream<String> labels(Component component) {
        if (component instanceof JLabel label) {
            return Stream.of(label.getText().isEmpty() ? "." : label.getText());
        }
        return Arrays.stream(((Container) component).getComponents()).flatMap(Player::labels);
    }

    private void waitUntil(BooleanSupplier condition) {
        for (int tries = 0; tries < 1000 && !condition.getAsBoolean(); tries++) {
            robot.delay(20);
        }
    }

    @Override
    public void close() {
        frame.dispose();
    }
}
