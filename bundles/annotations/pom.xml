<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.juxta</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.juxta.annotations</artifactId>
  <name>Juxta annotations</name>
  <description>Readers of annotation files</description>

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
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.drewnoakes</groupId>
      <artifactId>metadata-extractor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
