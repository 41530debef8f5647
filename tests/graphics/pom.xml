<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>graphics-tests</artifactId>
  <description>Tests the renderers and the surfaces on real SWT canvases. It needs an X display.</description>

  <dependencies>
    <!-- For the bundles, SWT and LWJGL. -->
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>benchmarks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>unit-tests</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>opengl-2.1</excludedGroups>
            </configuration>
          </execution>
          <execution>
            <id>opengl-2.1</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>opengl-2.1</groups>
              <environmentVariables>
                <MESA_GL_VERSION_OVERRIDE>2.1</MESA_GL_VERSION_OVERRIDE>
                <MESA_GLSL_VERSION_OVERRIDE>120</MESA_GLSL_VERSION_OVERRIDE>
              </environmentVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
