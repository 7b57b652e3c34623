package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.classfile.ClassFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real launcher, in a copy of the project that holds the small lab and has never been built, and the jar that it builds. */
@Tag("slow")
class LauncherTest {
    @TempDir
    private static Path shared;

    private static Path launcher;
    private static Path jar;

    @TempDir
    private Path elsewhere;

    @BeforeAll
    static void buildOnFirstUse() throws Exception {
        Path checkout = Project.copy(Project.ROOT, shared.resolve("my lab"));
        for (String part : List.of("reference", "student-template", "tests/checks", "tests/given")) {
            FileUtils.deleteDirectory(checkout.resolve(part + "/src").toFile());
        }
        Project.copy(Project.LAB, checkout);
        launcher = checkout.resolve(OS.WINDOWS.isCurrentOs() ? "grade.cmd" : "grade");
        jar = checkout.resolve("grading/cli/target/grade.jar");

        Grade help = Grade.finish(command(shared, launcher, "--help")).succeeded();

        assertThat(help.out()).startsWith("Usage: grade").contains("run", "check", "merge", "Exit status");
        assertThat(help.err()).hasLineCount(1);
    }

    @Test
    void gradesTheLabOfItsCheckoutFromAnyFolderWithoutBuildingAgain() throws Exception {
        Uploads.ofClass(2).asFolder(elsewhere.resolve("class"));

        Grade grade = Grade.finish(command(elsewhere, launcher, "run", "class", "--lang", "en", "--jobs", 1))
                .succeeded();

        assertThat(grade.err()).isEmpty();
        assertThat(grade.out()).contains("Till", "Total", "index.html");
        assertThat(Output.byId(elsewhere.resolve("grade-report"))).containsOnlyKeys("student-1", "student-2");
    }

    @Test
    void neverRunsAStaleJar() throws Exception {
        Path source = launcher.resolveSibling("grading/harness/src/main/java/Broken.java");
        FileTime folderTime = Files.getLastModifiedTime(source.getParent());
        Files.writeString(source, "class Broken {");
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(2)));
        try {
            Grade grade = Grade.finish(command(elsewhere, launcher, "--help"));

            assertThat(grade.status()).isEqualTo(2);
            assertThat(grade.err())
                    .contains("Broken.java")
                    .endsWith("grade: the build failed, for the reason above.\n");
        } finally {
            Files.delete(source);
            Files.setLastModifiedTime(source.getParent(), folderTime);
        }
    }

    @Test
    void theJarRunsAlone() throws Exception {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Files.copy(jar, elsewhere.resolve("grade.jar"));
        Path lab = elsewhere.resolve("week1");

        Grade.finish(command(elsewhere, java, "-jar", "grade.jar", "new", lab)).succeeded();
        Grade.finish(command(lab, java, "-jar", "../grade.jar", "handout", "../handout"))
                .succeeded();

        assertThat(Output.paths(elsewhere.resolve("handout")))
                .contains("pom.xml", "mvnw", "lib/checks.jar", "src/main/java/first/Wallet.java");
    }

    @Test
    void theJarGivesItsVersionAndAnOldJavaCanLoadItsEntry() throws Exception {
        assertThat(Grade.finish(command(elsewhere, launcher, "--version"))
                        .succeeded()
                        .out())
                .startsWith("grade 2.0");
        try (var file = new JarFile(jar.toFile())) {
            String entry = file.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] code = file.getInputStream(file.getEntry(entry.replace('.', '/') + ".class"))
                    .readAllBytes();
            assertThat(ClassFile.of().parse(code).majorVersion()).isEqualTo(ClassFile.JAVA_8_VERSION);
        }
    }

    @Test
    @Timeout(600)
    void throughALinkInAFrenchLocaleThatIsNotInstalledTheStartupCacheIsMadeAndChangesNoReport() throws Exception {
        Path link = OS.WINDOWS.isCurrentOs() ? launcher : Files.createSymbolicLink(shared.resolve("noter"), launcher);
        Path caches = shared.resolve("cache/labgrader/startup");
        new Uploads().student("Élève", Uploads.FAULTY).asFolder(elsewhere);
        ProcessBuilder check = command(elsewhere, link, "check", "Élève");
        check.environment().remove("CI");
        check.environment().put("LC_ALL", "fr_XX.UTF-8");
        Grade without = Grade.finish(check).succeeded();

        while (!holdsOnlyACache(caches.toFile())) {
            Thread.sleep(100);
        }

        if (!OS.WINDOWS.isCurrentOs()) {
            assertThat(Files.getLastModifiedTime(jar.resolveSibling("grade.aot")))
                    .isEqualTo(Files.getLastModifiedTime(jar));
        }
        assertThat(Grade.finish(check)).isEqualTo(without);
        if (!OS.WINDOWS.isCurrentOs()) {
            assertThat(without.out()).contains("Note : 3 / 5", "Rapport complet : grade-check/reports/Élève.html");
        }
    }

    private static boolean holdsOnlyACache(File caches) {
        File[] folders = caches.listFiles();
        return folders != null
                && folders.length == 1
                && List.of(folders[0].list()).equals(List.of("worker.aot"));
    }

    private static ProcessBuilder command(Path folder, Object... words) {
        var command = new ArrayList<String>();
        List.of(words).forEach(word -> command.add(word.toString()));
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(List.of("MAVEN_BASEDIR", "MAVEN_PROJECTBASEDIR", "MAVEN_ARGS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("XDG_CACHE_HOME", shared.resolve("cache").toString());
        builder.environment().put("CI", "true"); // so that nothing is left running in the background
        return builder;
    }
}
