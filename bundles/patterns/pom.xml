<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.juxta</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.juxta.patterns</artifactId>
  <name>Juxta patterns</name>
  <description>The pattern search: closed, maximal, top K and bags</description>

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
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.miner.growth</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.relation.9dlt</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.relation.egenhofer</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.miner.levelwise</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
