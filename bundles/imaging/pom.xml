<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.juxta</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.juxta.imaging</artifactId>
  <name>Juxta imaging</name>
  <description>Pixels from JPEG, PNG, TIFF, DICOM and NIfTI files</description>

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
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-jpeg</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.juxta</groupId>
      <artifactId>org.juxta.testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
