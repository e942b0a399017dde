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

  <artifactId>polymine-benchmarks</artifactId>
  <description>Times Polymine beside Smile and Weka. Both are GPL, so this module is opt-in and never shipped.</description>

  <properties>
    <!-- A regular expression; only the cases whose names contain a match are run. -->
    <cases>.</cases>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>polymine-warehouse</artifactId>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>fp-growth</artifactId>
      <version>${polymine.version}</version>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>c45</artifactId>
      <version>${polymine.version}</version>
    </dependency>
    <dependency>
      <groupId>org.polymine</groupId>
      <artifactId>kmeans</artifactId>
      <version>${polymine.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.haifengl</groupId>
      <artifactId>smile-core</artifactId>
      <version>3.1.1</version>
      <exclusions>
        <!-- Native linear algebra, which none of the timed methods calls. -->
        <exclusion>
          <groupId>org.bytedeco</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>nz.ac.waikato.cms.weka</groupId>
      <artifactId>weka-stable</artifactId>
      <version>3.8.7</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.polymine.benchmarks.Benchmarks</argument>
                <argument>${polymine.shared}/data</argument>
                <argument>${cases}</argument>
                <argument>${project.build.directory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
