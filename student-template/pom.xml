<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>labgrader</groupId>
    <artifactId>labgrader</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>student-template</artifactId>

  <dependencies>
    <dependency>
      <groupId>labgrader</groupId>
      <artifactId>given</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>labgrader</groupId>
      <artifactId>checks</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!--
      Turned on by .mvn/maven.config, so only when Maven starts in this folder. That file also builds the sibling
      modules, without their tests. .mvn/jvm.config silences Surefire's own log, so that the score comes last.
    -->
    <profile>
      <id>student</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <!-- The checks compile the sources themselves, and grade all that they can. -->
              <failOnError>false</failOnError>
              <proc>none</proc>
              <excludes>
                <exclude>**/module-info.java</exclude>
              </excludes>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <!-- With the given classes beside them, the games run from target/classes as in a handout. -->
                  <compileSourceRoots>
                    <root>${project.build.sourceDirectory}</root>
                    <root>${project.basedir}/../tests/given/src/main/java</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <skip>false</skip>
              <dependenciesToScan>labgrader:*</dependenciesToScan>
              <test>grader.student.Score</test>
              <systemPropertyVariables>
                <grader.lab>${project.basedir}/..</grader.lab>
                <grader.mavenCompiles>true</grader.mavenCompiles>
              </systemPropertyVariables>
              <failIfNoTests>true</failIfNoTests>
              <!-- In Maven's own JVM, where javac is already warm. -->
              <forkCount>0</forkCount>
              <!-- Student code is loaded by the sandbox alone. -->
              <classesDirectory>${project.build.testOutputDirectory}</classesDirectory>
              <useModulePath>false</useModulePath>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
