<?xml version="1.0" encoding="UTF-8"?>
<extensions>
  <!-- Builds the longest chain of modules first. Maven's own order leaves web-ui to the end, beside an idle core. -->
  <extension>
    <groupId>io.takari.maven</groupId>
    <artifactId>takari-smart-builder</artifactId>
    <version>0.6.6</version>
  </extension>
</extensions>
