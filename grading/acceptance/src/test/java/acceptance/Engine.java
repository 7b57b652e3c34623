package acceptance;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts a headless browser that keeps off the network. Without it or its driver on the PATH, the test is skipped. */
enum Engine {
    CHROMIUM {
        @Override
        RemoteWebDriver start() {
            var options = new ChromeOptions()
                    .setBinary(onPath("chromium"))
                    .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                    .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                    .addArguments("--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND")
                    .enableBiDi();
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
            return new ChromeDriver(service.build(), options);
        }
    },
    FIREFOX {
        @Override
        RemoteWebDriver start() {
            var options = new FirefoxOptions()
                    .setBinary(onPath("firefox-esr", "firefox").toPath())
                    .addArguments("-headless")
                    .enableBiDi();
            Map.<String, Object>of(
                            "network.dns.disabled", true,
                            "network.proxy.type", 0,
                            "network.trr.mode", 5,
                            "network.captive-portal-service.enabled", false,
                            "network.connectivity-service.enabled", false,
                            "dom.push.connection.enabled", false,
                            "media.gmp-manager.updateEnabled", false,
                            // As when memory is short: the way back loads a page afresh.
                            "browser.sessionhistory.max_total_viewers", 0)
                    .forEach(options::addPreference);
            var service = new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver"));
            return new FirefoxDriver(service.build(), options);
        }
    };

    abstract RemoteWebDriver start();

    private static File onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst()
                .orElseGet(() -> abort("needs " + names[0]));
    }
}
