<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.juxta</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.juxta.report</artifactId>
  <name>Juxta report</name>
  <description>Results as HTML pages that work offline</description>

  <dependencies>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.toolkit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.imaging</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.relation.cover</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.relation.compass</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.relation.egenhofer</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.relation.9dlt</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
