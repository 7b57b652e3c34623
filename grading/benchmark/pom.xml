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
  <artifactId>benchmark</artifactId>

  <properties>
    <class>grading/examples</class>
    <lab>labs/library</lab>
    <parts>all</parts>
  </properties>

  <dependencies>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <workingDirectory>${project.basedir}/../..</workingDirectory>
          <arguments>
            <argument>-cp</argument>
            <classpath/>
            <argument>-Djunit.version=${junit.version}</argument>
            <argument>-Dcompiler.version=${compiler.plugin.version}</argument>
            <argument>-Dsurefire.version=${surefire.plugin.version}</argument>
            <argument>benchmark.Benchmark</argument>
            <argument>${class}</argument>
            <argument>${lab}</argument>
            <argument>${parts}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
