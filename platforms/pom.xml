<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayout</groupId>
    <artifactId>wayout</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>wayout-platforms</artifactId>
  <name>Wayout platforms</name>
  <description>Checks that the core gives the same answers in JavaScript; not shipped</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.compiler.release>17</maven.compiler.release>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wayout</groupId>
      <artifactId>wayout-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.wayout.platforms.ConformanceRunner</mainClass>
              <targetDirectory>${project.build.directory}</targetDirectory>
              <targetFileName>answers.js</targetFileName>
              <minifying>false</minifying>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
