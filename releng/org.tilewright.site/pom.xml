<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.tilewright</groupId>
    <artifactId>tilewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>org.tilewright.site</artifactId>
  <packaging>eclipse-repository</packaging>
  <description>The update site. The profile all-platforms gives it the native libraries of every platform.</description>
  <name>Tilewright</name>
</project>
