package grader.student.maven;

import static java.util.Objects.requireNonNull;

import grader.lab.Section;
import grader.student.Score;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Makes {@code mvn test} go straight to the score, which compiles for itself and grades code that does not compile.
 * The pom is an ordinary one, and so are {@code mvn compile}, {@code mvn test -Dtest=...} and what an IDE imports.
 */
@Named
@Singleton
public final class ShortBuild extends AbstractMavenLifecycleParticipant implements MojoExecutionListener {
    private static final String BEFORE_MAVEN_3_10 = "3\\.\\d\\..*";
    private static final String SUREFIRE = "maven-surefire-plugin";
    private static final String SCORE = "grader/student/Score.class";
    private static final String CHECKS = "lib/checks.jar";
    private static final String SCANNED = "target/score";

    @Override
    public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
        MavenProject project = session.getTopLevelProject();
        Properties asked = session.getUserProperties();
        if (session.getSystemProperties().getProperty("maven.version", "").matches(BEFORE_MAVEN_3_10)) {
            return;
        }
        // No older Java loads this class, so the enforcer has nothing left to find, and it is slow to start.
        skip(project, "requirements");
        if (asked.containsKey("test")) {
            leaveOutTheLabsOtherTests(project, asked.getProperty("test"));
            return;
        }
        if (asked.containsKey("skipTests") || asked.containsKey("maven.test.skip")) {
            return;
        }
        skip(project, "default-testResources");
        skip(project, "default-testCompile");
        if (!Files.isDirectory(resolve(project, "src/main/resources"))) {
            skip(project, "default-resources");
        }
        if (session.getGoals().stream().allMatch(Set.of("clean", "test")::contains)) {
            skip(project, "default-compile");
            CompilerWarmUp.start();
        } else {
            System.setProperty(Score.MAVEN_COMPILES, "true");
        }
        runOnlyTheScore(project);
    }

    /** They may use classes that are still to write. Javac finds by itself those that a chosen test needs. */
    private static void leaveOutTheLabsOtherTests(MavenProject project, String chosen) throws MavenExecutionException {
        if (chosen.contains("*")) {
            return;
        }
        List<String> words = List.of(chosen.split("[^\\p{L}\\d_]+"));
        String folder = Section.TEST_SOURCES.folder(false);
        var excludes = new Xpp3Dom("testExcludes");
        try (var checks = new ZipFile(resolve(project, CHECKS).toFile())) {
            checks.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(folder)
                            && words.stream().noneMatch(word -> name.endsWith('/' + word + ".java")))
                    .forEach(name -> excludes.addChild(setting("exclude", name.substring(folder.length()))));
        } catch (IOException e) {
            throw new MavenExecutionException(CHECKS, e);
        }
        for (PluginExecution execution : executionsOf(project, "maven-compiler-plugin")) {
            if (execution.getId().equals("default-testCompile")
                    && execution.getConfiguration() instanceof Xpp3Dom own) {
                own.addChild(excludes);
            }
        }
    }

    private static List<PluginExecution> executionsOf(MavenProject project, String plugin) {
        return project.getPlugin("org.apache.maven.plugins:" + plugin).getExecutions();
    }

    /** A plugin that is left with nothing to run is not even looked up. */
    private static void skip(MavenProject project, String id) {
        project.getBuildPlugins()
                .forEach(plugin -> plugin.getExecutions()
                        .removeIf(execution -> execution.getId().equals(id)));
    }

    private static void runOnlyTheScore(MavenProject project) {
        // The score says all that Surefire would, in the student's language.
        System.setProperty("org.slf4j.simpleLogger.log.org.apache.maven.plugin.surefire", "off");
        String scanned = resolve(project, SCANNED).toString();
        Map<String, String> settings = Map.of(
                "forkCount",
                "0",
                "test",
                "Score",
                "testClassesDirectory",
                scanned,
                // Student code is loaded by the sandbox alone.
                "classesDirectory",
                scanned,
                "additionalClasspathElements",
                resolve(project, CHECKS).toString());
        for (PluginExecution execution : executionsOf(project, SUREFIRE)) {
            var configuration = new Xpp3Dom("configuration");
            settings.forEach((name, value) -> configuration.addChild(setting(name, value)));
            if (execution.getConfiguration() instanceof Xpp3Dom ofThePom) {
                List.of(ofThePom.getChildren("statelessTestsetReporter")).forEach(configuration::addChild);
            }
            execution.setConfiguration(configuration);
        }
    }

    private static Xpp3Dom setting(String name, String value) {
        var element = new Xpp3Dom(name);
        element.setValue(value);
        return element;
    }

    /** Surefire looks for tests in a folder, which {@code clean} may just have removed. */
    @Override
    public void beforeMojoExecution(MojoExecutionEvent event) throws MojoExecutionException {
        if (event.getExecution().getArtifactId().equals(SUREFIRE)) {
            Path copy = resolve(event.getProject(), SCANNED).resolve(SCORE);
            try (InputStream score = requireNonNull(ShortBuild.class.getResourceAsStream("/" + SCORE))) {
                Files.createDirectories(copy.getParent());
                Files.write(copy, score.readAllBytes());
            } catch (IOException e) {
                throw new MojoExecutionException(e);
            }
        }
    }

    @Override
    public void afterMojoExecutionSuccess(MojoExecutionEvent event) {}

    @Override
    public void afterExecutionFailure(MojoExecutionEvent event) {}

    private static Path resolve(MavenProject project, String path) {
        return project.getBasedir().toPath().resolve(path);
    }
}
