package org.polymine.service;

import java.util.function.Consumer;
import org.polymine.api.RefusedException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Tokens;
import org.polymine.service.account.Users;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.alert.Alerts;
import org.polymine.service.audit.Audit;
import org.polymine.service.backup.Backups;
import org.polymine.service.catalog.Catalog;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.connection.Connections;
import org.polymine.service.cube.Cubes;
import org.polymine.service.explore.Explorer;
import org.polymine.service.model.Models;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.project.Projects;
import org.polymine.service.result.Results;
import org.polymine.service.rights.Needs;
import org.polymine.service.rule.Rules;
import org.polymine.service.run.Rehearsals;
import org.polymine.service.run.Runs;
import org.polymine.service.sample.Samples;
import org.polymine.service.schedule.Schedules;
import org.polymine.service.status.Monitor;
import org.polymine.service.table.Curation;
import org.polymine.service.table.Tables;
import org.polymine.service.task.Tasks;
import org.polymine.service.task.Templates;

/**
 * The way in to a home. Every use case takes its {@link Caller} and works in that caller's project, checks the right that it {@link Needs}, and reports what a
 * user can put right as a {@link RefusedException}.
 */
public interface Polymine {
    Accounts accounts();

    /** Reads the metadata, and so fails or waits where that does not answer. It tells nothing, and needs no caller. */
    void checkMetadata();

    /** One of the services below. */
    <T> T service(Class<T> type);

    default Users users() {
        return service(Users.class);
    }

    default Tokens tokens() {
        return service(Tokens.class);
    }

    default Projects projects() {
        return service(Projects.class);
    }

    default Audit audit() {
        return service(Audit.class);
    }

    default Monitor monitor() {
        return service(Monitor.class);
    }

    default Backups backups() {
        return service(Backups.class);
    }

    default Tables tables() {
        return service(Tables.class);
    }

    default Curation curation() {
        return service(Curation.class);
    }

    default Explorer explorer() {
        return service(Explorer.class);
    }

    default Connections connections() {
        return service(Connections.class);
    }

    default Cubes cubes() {
        return service(Cubes.class);
    }

    default Catalog catalog() {
        return service(Catalog.class);
    }

    default Tasks tasks() {
        return service(Tasks.class);
    }

    default Templates templates() {
        return service(Templates.class);
    }

    default Runs runs() {
        return service(Runs.class);
    }

    default Results results() {
        return service(Results.class);
    }

    default Rules rules() {
        return service(Rules.class);
    }

    default Models models() {
        return service(Models.class);
    }

    default Comparisons comparisons() {
        return service(Comparisons.class);
    }

    default Plugins plugins() {
        return service(Plugins.class);
    }

    default Rehearsals rehearsals() {
        return service(Rehearsals.class);
    }

    default Samples samples() {
        return service(Samples.class);
    }

    default Schedules schedules() {
        return service(Schedules.class);
    }

    default Alerts alerts() {
        return service(Alerts.class);
    }

    default AlertRules alertRules() {
        return service(AlertRules.class);
    }

    /** Tells a listener, from a background thread, which kind of object has changed in the caller's project or in the whole home. It must return quickly. */
    Subscription subscribe(Caller caller, Consumer<Topic> listener);

    /** {@code RUNS} also fires for progress, a few times a second. */
    enum Topic {
        TABLES,
        CONNECTIONS,
        SUBJECTS,
        TASKS,
        RUNS,
        MODELS,
        KNOWN_RULES,
        PLUGINS,
        SCHEDULES,
        ALERTS,
        /** Accounts, projects, roles and quotas. */
        ACCESS
    }

    interface Subscription {
        void cancel();
    }
}
