<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.juxta</groupId>
    <artifactId>juxta</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>bundles</artifactId>
  <packaging>pom</packaging>
  <name>Juxta bundles</name>

  <modules>
    <module>api</module>
    <module>toolkit</module>
    <module>testkit</module>
    <module>engine</module>
    <module>annotations</module>
    <module>imaging</module>
    <module>extractor.masks</module>
    <module>relation.egenhofer</module>
    <module>relation.9dlt</module>
    <module>relation.17dlt</module>
    <module>relation.compass</module>
    <module>relation.cover</module>
    <module>extractor.locales</module>
    <module>miner.growth</module>
    <module>miner.levelwise</module>
    <module>descriptor.pixels</module>
    <module>miner.cube</module>
    <module>retrieval</module>
    <module>patterns</module>
    <module>rules</module>
    <module>query</module>
    <module>store</module>
    <module>report</module>
    <module>cluster</module>
    <module>authoring</module>
    <module>shell</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.annotation</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>${bnd.version}</version>
        <extensions>true</extensions>
        <configuration>
          <!-- A bundle adds instructions in its own bnd.bnd, and import clauses there as "imports". -->
          <bnd><![CDATA[
            imports:
            Import-Package: !org.jspecify.*, ${imports}, *
            -noimportjava: true
            -noextraheaders: true
            -compression: STORE
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <id>jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
