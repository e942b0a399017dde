package org.polymine.service.internal.audit;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.comparison.Difference;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.connection.Connections;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.project.Member;
import org.polymine.service.project.Quota;
import org.polymine.service.result.ResultId;
import org.polymine.service.rights.Noted;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunRequest;
import org.polymine.service.schedule.ScheduleDefinition;
import org.polymine.service.table.ImportRequest;
import org.polymine.service.table.TableInfo;
import org.polymine.service.table.Upload;
import org.polymine.service.task.TaskInfo;

/** How the audit log names arguments and results. */
public final class Mentions {
    private Mentions() {}

    /** The arguments that are {@link Noted}. */
    public static String ofArguments(Method useCase, @Nullable Object[] arguments) {
        Parameter[] parameters = useCase.getParameters();
        StringJoiner target = new StringJoiner(", ");
        for (int index = 0; index < parameters.length; index++) {
            Noted noted = parameters[index].getAnnotation(Noted.class);
            if (noted != null) {
                target.add((noted.value() + " " + ofArgument(arguments[index])).strip());
            }
        }
        return target.toString();
    }

    private static String ofArgument(@Nullable Object value) {
        if (value instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT);
        } else if (value instanceof Upload upload) {
            return upload.fileName();
        } else if (value instanceof ImportRequest request) {
            return request.table();
        } else if (value instanceof RunRequest request) {
            return request.task();
        } else if (value instanceof ResultId id) {
            return id.step() + " of run " + id.run();
        } else if (value instanceof Difference which) {
            return which.step() + " of runs " + which.before() + " and " + which.after();
        } else if (value instanceof CubeQuery query) {
            return query.cube();
        } else if (value instanceof ObjectRef object) {
            return object.phrase();
        } else if (value instanceof ScheduleDefinition schedule) {
            return schedule.name();
        } else if (value instanceof AlertRuleDefinition rule) {
            return rule.name();
        } else if (value instanceof ConnectionDraft connection) {
            return connection.name();
        } else if (value instanceof Member member) {
            return member.kind().id() + " " + member.name() + " as "
                    + member.role().id();
        } else if (value instanceof Quota quota) {
            return "bytes " + ofArgument(quota.bytes()) + ", running " + ofArgument(quota.running()) + ", queued "
                    + ofArgument(quota.queued());
        }
        return Objects.toString(value, "none");
    }

    /** Empty for any other, which may hold a secret or users' data. */
    static String ofResult(@Nullable Object result) {
        if (result instanceof TableInfo table) {
            return table.name() + "@" + table.version();
        } else if (result instanceof TaskInfo task) {
            return task.name() + ", revision " + task.revision();
        } else if (result instanceof RunInfo run) {
            return "run " + run.id();
        } else if (result instanceof SubjectInfo subject) {
            return subject.name();
        } else if (result instanceof PluginInfo plugin) {
            return plugin.descriptor().id() + "@" + plugin.version() + ", SHA-256 " + plugin.sha256();
        } else if (result instanceof Connections.DriverInfo driver) {
            return driver.className();
        }
        return "";
    }
}
