<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
             xsi:schemaLocation="https://jakarta.ee/xml/ns/persistence https://jakarta.ee/xml/ns/persistence/persistence_3_2.xsd"
             version="3.2">
  <persistence-unit name="polymine" transaction-type="RESOURCE_LOCAL">
    <class>org.polymine.metadata.internal.MetadataObject</class>
    <class>org.polymine.metadata.internal.LineageEdge</class>
    <class>org.polymine.metadata.user.UserEntity</class>
    <class>org.polymine.metadata.user.TokenEntity</class>
    <class>org.polymine.metadata.table.SourceEntity</class>
    <class>org.polymine.metadata.table.TableEntity</class>
    <class>org.polymine.metadata.table.TableVersionEntity</class>
    <class>org.polymine.metadata.table.FieldEntity</class>
    <class>org.polymine.metadata.table.DataFileEntry</class>
    <class>org.polymine.metadata.table.ColumnEntity</class>
    <class>org.polymine.metadata.connection.ConnectionEntity</class>
    <class>org.polymine.metadata.connection.DriverEntity</class>
    <class>org.polymine.metadata.subject.SubjectEntity</class>
    <class>org.polymine.metadata.subject.CubeEntity</class>
    <class>org.polymine.metadata.subject.DimensionEntity</class>
    <class>org.polymine.metadata.plugin.AlgorithmEntity</class>
    <class>org.polymine.metadata.plugin.PluginVersionEntity</class>
    <class>org.polymine.metadata.task.TaskEntity</class>
    <class>org.polymine.metadata.task.TaskRevisionEntity</class>
    <class>org.polymine.metadata.task.StepEntity</class>
    <class>org.polymine.metadata.run.RunEntity</class>
    <class>org.polymine.metadata.run.ResultEntity</class>
    <class>org.polymine.metadata.run.RehearsalEntity</class>
    <class>org.polymine.metadata.model.ModelVersionEntity</class>
    <class>org.polymine.metadata.rule.KnownRuleEntity</class>
    <class>org.polymine.metadata.schedule.ScheduleEntity</class>
    <class>org.polymine.metadata.schedule.FiringEntity</class>
    <class>org.polymine.metadata.alert.AlertRuleEntity</class>
    <class>org.polymine.metadata.alert.AlertEntity</class>
    <class>org.polymine.metadata.alert.DeliveryEntity</class>
    <class>org.polymine.metadata.project.ProjectEntity</class>
    <class>org.polymine.metadata.project.MemberEntity</class>
    <class>org.polymine.metadata.audit.AuditEntity</class>
    <exclude-unlisted-classes>true</exclude-unlisted-classes>
    <shared-cache-mode>NONE</shared-cache-mode>
    <validation-mode>NONE</validation-mode>
    <properties>
      <property name="eclipselink.weaving" value="false"/>
      <property name="eclipselink.target-database" value="Derby"/>
      <!-- Otherwise one value that Derby cannot take as a parameter has all of a query's values written into its text. -->
      <property name="eclipselink.jdbc.allow-partial-bind-parameters" value="true"/>
      <property name="eclipselink.logging.level" value="OFF"/>
    </properties>
  </persistence-unit>
</persistence>
