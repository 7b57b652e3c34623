package grader.student.maven;

import static java.util.Objects.requireNonNull;

import grader.student.Score;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.AbstractMavenLifecycleParticipant;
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
    private static final String SCANNED = "target/score";

    @Override
    public void afterProjectsRead(MavenSession session) {
        MavenProject project = session.getTopLevelProject();
        Properties asked = session.getUserProperties();
        if (session.getSystemProperties().getProperty("maven.version", "").matches(BEFORE_MAVEN_3_10)) {
            return;
        }
        // No older Java loads this class, so the enforcer has nothing left to find, and it is slow to start.
        skip(project, "requirements");
        if (Set.of("test", "skipTests", "maven.test.skip").stream().anyMatch(asked::containsKey)) {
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
                resolve(project, "lib/checks.jar").toString());
        for (PluginExecution execution :
                project.getPlugin("org.apache.maven.plugins:" + SUREFIRE).getExecutions()) {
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
