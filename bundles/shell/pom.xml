<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.juxta</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.juxta.shell</artifactId>
  <name>Juxta shell</name>
  <description>The Gogo commands</description>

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
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.gogo.runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.gogo.jline</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
