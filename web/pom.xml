<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wayout</groupId>
    <artifactId>wayout</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>wayout-web</artifactId>
  <name>Wayout web UI</name>
  <description>A page on which to edit a scenario, and its server</description>

  <dependencies>
    <dependency>
      <groupId>dev.wayout</groupId>
      <artifactId>wayout-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>leaflet</artifactId>
      <version>1.9.4</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/web</directory>
        <targetPath>dev/wayout/web/web</targetPath>
      </resource>
      <resource>
        <directory>../examples</directory>
        <targetPath>dev/wayout/web/examples</targetPath>
      </resource>
    </resources>
  </build>
</project>
