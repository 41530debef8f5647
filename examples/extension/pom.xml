<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.tilewright.examples</groupId>
  <artifactId>org.tilewright.examples.extension</artifactId>
  <version>1.0.0</version>
  <name>Example Extension</name>

  <properties>
    <tilewright.version>0.1.0-SNAPSHOT</tilewright.version>
    <!-- Where the release's zip has them. -->
    <tilewright.libraries>${project.basedir}/../libraries</tilewright.libraries>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>tilewright</id>
      <url>file:${tilewright.libraries}</url>
      <snapshots>
        <updatePolicy>always</updatePolicy>
      </snapshots>
    </repository>
  </repositories>

  <dependencies>
    <!-- These two bring the rest of Tilewright's API. -->
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>org.tilewright.editor</artifactId>
      <version>${tilewright.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tilewright</groupId>
      <artifactId>org.tilewright.cli</artifactId>
      <version>${tilewright.version}</version>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component.annotations</artifactId>
      <version>1.5.1</version>
    </dependency>
    <!-- Only the view needs this. To compile, any platform's SWT will do. -->
    <dependency>
      <groupId>org.eclipse.platform</groupId>
      <artifactId>org.eclipse.swt.gtk.linux.x86_64</artifactId>
      <version>3.132.0</version>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>example-extension</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <!-- Packs the jar, with an OSGi manifest and a description of each @Component. -->
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.1.0</version>
        <extensions>true</extensions>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
