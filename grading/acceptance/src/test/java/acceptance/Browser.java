package acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium with its network off. Without one on the PATH, the test that asks for it is skipped. */
final class Browser implements AutoCloseable {
    /** Kept, or its level would be forgotten: Selenium warns of DevTools versions that these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    private Browser(ChromeDriver driver) {
        this.driver = driver;
    }

    static Browser start() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "needs chromium and chromedriver");
        SELENIUM.setLevel(Level.SEVERE);
        var options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        var driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.get())
                        .build(),
                options);
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand(
                "Network.emulateNetworkConditions",
                Map.of("offline", true, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
        return new Browser(driver);
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(file -> file.isFile() && Files.isExecutable(file.toPath()))
                .findFirst();
    }

    void open(Path page) {
        open(page, 1366);
    }

    void open(Path page, int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "screen"));
        driver.get(page.toUri().toString());
    }

    void back() {
        driver.navigate().back();
    }

    /** Lays the page out as for paper. */
    void previewPrint() {
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    WebElement link(String text) {
        return driver.findElement(By.linkText(text));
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

    /** No script failed, nothing was fetched or refused, and the page does not scroll sideways. */
    void assertSound() {
        assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        assertThat(evaluate("performance.getEntriesByType('resource').length")).isEqualTo(0L);
        assertThat(evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .as("width beyond the window")
                .isEqualTo(0L);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
