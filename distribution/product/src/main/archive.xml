<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <!-- The modes are given, since the builder's umask or system must not decide who can run the product. -->
  <fileSets>
    <fileSet>
      <directory>${polymine.product}</directory>
      <outputDirectory/>
      <excludes>
        <exclude>bin/polymine</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${polymine.product}/bin/polymine</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
</assembly>
