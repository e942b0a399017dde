<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.polymine</groupId>
    <artifactId>polymine</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>polymine-service</artifactId>
  <description>Use cases, permissions, the run queue and the plugin registry.</description>

  <dependencies>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-warehouse</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-metadata</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>at.favre.lib</groupId>
      <artifactId>bcrypt</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
    <dependency>
      <groupId>com.cronutils</groupId>
      <artifactId>cron-utils</artifactId>
      <version>9.2.1</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.angus</groupId>
      <artifactId>angus-mail</artifactId>
      <version>2.0.5</version>
    </dependency>
    <dependency>
      <groupId>com.github.davidmoten</groupId>
      <artifactId>subethasmtp</artifactId>
      <version>7.2.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <bnd><![CDATA[
            -exportcontents: !*.internal, !*.internal.*, org.polymine.service.*
            Import-Package: !org.polymine.service.*, org.polymine.*, org.osgi.*, org.slf4j, javax.*;resolution:=optional, org.w3c.*;resolution:=optional, org.xml.*;resolution:=optional, org.ietf.*;resolution:=optional, !*
          ]]></bnd>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
