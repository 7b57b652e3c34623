<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>labgrader</groupId>
    <artifactId>labgrader</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>verdicts</artifactId>
  <description>The marks that the labs of this repository must give.</description>

  <properties>
    <!-- These tests often wait for other processes. -->
    <test.forks>3</test.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>labgrader</groupId>
      <artifactId>harness</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>labgrader</groupId>
      <artifactId>checks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>labgrader</groupId>
      <artifactId>acceptance</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <grade.lab>${maven.multiModuleProjectDirectory}</grade.lab>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
