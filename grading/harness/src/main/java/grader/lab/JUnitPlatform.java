package grader.lab;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit's Launcher, set up the same wherever a lab's tests are found or run. Nothing is read off the class path. */
public final class JUnitPlatform {
    /** The library that a lab whose tests are written for JUnit 4 depends on. */
    public static final String VINTAGE = "junit-vintage-engine";

    /** That of the tool's own JUnit, which a test holds it to. */
    public static final String VERSION = "6.1.3";

    /** Kept, as a logger that nobody holds forgets its level. What JUnit would log, the lab's author is told. */
    private static final Logger LOG = Logger.getLogger("org.junit");

    private JUnitPlatform() {}

    @SuppressWarnings("deprecation") // many courses still have tests for JUnit 4
    public static Launcher launcher(List<Dependency> dependencies) {
        LOG.setLevel(Level.OFF);
        // Otherwise AssertJ's soft assertions reach sun.misc.Unsafe, and the JVM prints a warning.
        System.setProperty("net.bytebuddy.safe", "true");
        LauncherConfig.Builder config = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine());
        if (dependencies.stream().anyMatch(dependency -> dependency.artifact().equals(VINTAGE))) {
            config.addTestEngines(new org.junit.vintage.engine.VintageTestEngine());
        }
        return LauncherFactory.create(config.build());
    }

    /** @param resources those of the lab */
    public static LauncherDiscoveryRequestBuilder request(List<Class<?>> classes, Map<String, byte[]> resources) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(classes.stream().map(DiscoverySelectors::selectClass).toList())
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(chosenBy(resources.getOrDefault("junit-platform.properties", new byte[0])))
                .configurationParameters(Map.of(
                        "junit.jupiter.execution.order.random.seed",
                        "1",
                        "junit.jupiter.conditions.deactivate",
                        "*DisabledIfEnvironmentVariableCondition",
                        "junit.jupiter.execution.timeout.mode",
                        "disabled",
                        "junit.platform.stacktrace.pruning.enabled",
                        "false",
                        "junit.vintage.discovery.issue.reporting.enabled",
                        "false"));
    }

    /** JUnit's name for a test method, the same in each run of a parameterized class. */
    public static String nameOf(UniqueId id) {
        return id.getSegments().stream()
                .filter(segment -> !segment.getType().equals("class-template-invocation"))
                .map(UniqueId.Segment::getValue)
                .collect(joining("/"));
    }

    /** Threads, timeouts and extensions stay ours. */
    private static Map<String, String> chosenBy(byte[] settings) {
        var properties = new Properties();
        try {
            properties.load(new ByteArrayInputStream(settings));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.stringPropertyNames().stream()
                .filter(key ->
                        key.matches("junit\\.jupiter\\.(testinstance|testmethod|testclass|displayname|params)\\..*"))
                .collect(toMap(key -> key, properties::getProperty));
    }
}
