<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>api-tests</artifactId>
  <description>Holds the API against its baseline. It also puts the examples, whose own POMs know only the released libraries, through the null checker.</description>

  <dependencies>
    <!-- For the bundles and the workbench. -->
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>benchmarks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>org.tilewright.cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>org.tilewright.formats.ldtk</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${root}/examples</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>*/src/main/java/**/*.java</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
