<?xml version="1.0" encoding="UTF-8"?>
<!-- In place of @Named, which Maven 3.8 cannot read from a class of Java 17. -->
<component-set>
  <components>
    <component>
      <role>org.codehaus.plexus.compiler.Compiler</role>
      <role-hint>warm-javac</role-hint>
      <implementation>org.polymine.compiler.WarmJavac</implementation>
    </component>
  </components>
</component-set>
