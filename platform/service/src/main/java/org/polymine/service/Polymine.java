package org.polymine.service;

import java.util.function.Consumer;
import org.polymine.api.RefusedException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.Tokens;
import org.polymine.service.alert.AlertRules;
import org.polymine.service.alert.Alerts;
import org.polymine.service.catalog.Catalog;
import org.polymine.service.comparison.Comparisons;
import org.polymine.service.connection.Connections;
import org.polymine.service.cube.Cubes;
import org.polymine.service.explore.Explorer;
import org.polymine.service.model.Models;
import org.polymine.service.plugin.Plugins;
import org.polymine.service.result.Results;
import org.polymine.service.rule.Rules;
import org.polymine.service.run.Rehearsals;
import org.polymine.service.run.Runs;
import org.polymine.service.sample.Samples;
import org.polymine.service.schedule.Schedules;
import org.polymine.service.table.Curation;
import org.polymine.service.table.Tables;
import org.polymine.service.task.Tasks;
import org.polymine.service.task.Templates;

/**
 * The way in to a home. Every use case takes its {@link Caller} and checks that caller's rights, and reports what a
 * user can put right as a {@link RefusedException}.
 */
public interface Polymine {
    Accounts accounts();

    Tokens tokens();

    Tables tables();

    Curation curation();

    Explorer explorer();

    Connections connections();

    Cubes cubes();

    Catalog catalog();

    Tasks tasks();

    Templates templates();

    Runs runs();

    Results results();

    Rules rules();

    Models models();

    Comparisons comparisons();

    Plugins plugins();

    Rehearsals rehearsals();

    Samples samples();

    Schedules schedules();

    Alerts alerts();

    AlertRules alertRules();

    /** Tells a listener, from a background thread, which kind of object has changed. It must return quickly. */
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
        ALERTS
    }

    interface Subscription {
        void cancel();
    }
}
