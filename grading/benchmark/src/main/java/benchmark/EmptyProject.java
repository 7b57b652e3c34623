package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The baseline of a student's build: a Maven project with default settings, one class and one empty test. */
final class EmptyProject {
    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>empty</groupId>
              <artifactId>empty</artifactId>
              <version>1</version>
              <properties><maven.compiler.release>25</maven.compiler.release></properties>
              <dependencies>
                <dependency>
                  <groupId>org.junit.jupiter</groupId>
                  <artifactId>junit-jupiter</artifactId>
                  <version>%s</version>
                  <scope>test</scope>
                </dependency>
              </dependencies>
              <build>
                <plugins>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>%s</version></plugin>
                  <plugin><artifactId>maven-surefire-plugin</artifactId><version>%s</version></plugin>
                </plugins>
              </build>
            </project>
            """;

    private EmptyProject() {}

    static Path write(Path folder) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("src/main/java")).resolve("Empty.java"), "class Empty {}");
        Files.writeString(
                Files.createDirectories(folder.resolve("src/test/java")).resolve("EmptyTest.java"),
                "class EmptyTest { @org.junit.jupiter.api.Test void empty() {} }");
        Files.writeString(
                folder.resolve("pom.xml"),
                POM.formatted(
                        System.getProperty("junit.version"),
                        System.getProperty("compiler.version"),
                        System.getProperty("surefire.version")));
        return folder;
    }
}
