package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real browser. Starting one is slow, so all tests share one of each engine, which ends with the JVM. */
final class Browser {
    static final int PHONE = 360;

    /** Kept, or its level would be forgotten: Selenium warns of DevTools versions that these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final Map<Engine, Browser> STARTED = new EnumMap<>(Engine.class);

    private final RemoteWebDriver driver;
    private final List<String> errors = new CopyOnWriteArrayList<>();

    private Browser(Engine engine) {
        SELENIUM.setLevel(Level.SEVERE);
        driver = engine.start();
        Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
        driver.script().addJavaScriptErrorHandler(error -> errors.add(error.getText()));
    }

    static synchronized Browser of(Engine engine) {
        return STARTED.computeIfAbsent(engine, Browser::new);
    }

    void open(Path page) {
        open(page, 1366);
    }

    /** As a first visit: opening the address that is already shown would be a reload. */
    void open(Path page, int width) {
        driver.get("about:blank");
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, 800);
        emulate("screen");
        driver.get(page.toUri().toString());
    }

    /** Only in Chromium. */
    void downloadTo(Path folder) {
        ((HasCdp) driver)
                .executeCdpCommand(
                        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    /** Goes on in a new one. */
    void closeTheTab() {
        String old = driver.getWindowHandle();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.switchTo().window(old).close();
        driver.switchTo().window(fresh);
    }

    void back() {
        driver.navigate().back();
    }

    /** Lays the page out as for paper, which only Chromium can. */
    void previewPrint() {
        emulate("print");
    }

    private void emulate(String media) {
        if (driver instanceof HasCdp chromium) {
            chromium.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", media));
        }
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement link(String text) {
        return driver.findElement(By.linkText(text));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void tabBackwards(int times) {
        new Actions(driver)
                .keyDown(Keys.SHIFT)
                .sendKeys(Keys.TAB.toString().repeat(times))
                .keyUp(Keys.SHIFT)
                .perform();
    }

    /** The texts of the matching elements that can be seen. */
    List<String> texts(String selector) {
        var texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])]"
                        + ".filter(one => one.checkVisibility()).map(one => one.innerText.trim())",
                selector);
        return texts.stream().map(String::valueOf).toList();
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    /** Whether the first line of the element is in the window, with nothing over it. */
    boolean isInSight(WebElement element) {
        return (Boolean) driver.executeScript("""
                const box = arguments[0].getClientRects()[0];
                return arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
                """, element);
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    /** No script failed, nothing was fetched, and the page does not scroll sideways. */
    void assertSound() {
        assertThat(evaluate("performance.getEntriesByType('resource').length")).isEqualTo(0L);
        assertThat(evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .as("width beyond the window")
                .isEqualTo(0L);
        List<String> failed = List.copyOf(errors);
        errors.clear();
        assertThat(failed).isEmpty();
    }
}
