package org.polymine.metadata;

import org.jspecify.annotations.Nullable;
import org.polymine.metadata.alert.AlertRepository;
import org.polymine.metadata.alert.AlertRuleRepository;
import org.polymine.metadata.alert.DeliveryRepository;
import org.polymine.metadata.audit.AuditRepository;
import org.polymine.metadata.catalog.CatalogRepository;
import org.polymine.metadata.connection.ConnectionRepository;
import org.polymine.metadata.file.FileRepository;
import org.polymine.metadata.internal.ObjectGraph;
import org.polymine.metadata.model.ModelRepository;
import org.polymine.metadata.plugin.PluginRepository;
import org.polymine.metadata.project.ProjectRepository;
import org.polymine.metadata.rule.KnownRuleRepository;
import org.polymine.metadata.run.RehearsalRepository;
import org.polymine.metadata.run.ResultRepository;
import org.polymine.metadata.run.RunRepository;
import org.polymine.metadata.schedule.FiringRepository;
import org.polymine.metadata.schedule.ScheduleRepository;
import org.polymine.metadata.subject.SubjectRepository;
import org.polymine.metadata.table.TableNoteRepository;
import org.polymine.metadata.table.TableRepository;
import org.polymine.metadata.task.TaskRepository;
import org.polymine.metadata.user.UserRepository;

/** The repositories, within one transaction. They hold what one project has, and what all share. */
public final class Metadata {
    /** In place of a project, for work on nothing but what all share. */
    public static final long WHOLE_HOME = ObjectGraph.WHOLE_HOME;

    /** The project that every home has. */
    public static final long FIRST_PROJECT = 1;

    private final ObjectGraph graph;

    Metadata(ObjectGraph graph) {
        this.graph = graph;
    }

    /** Another project, within the same transaction. */
    public Metadata in(long project) {
        return new Metadata(graph.in(project));
    }

    public long project() {
        return graph.project();
    }

    public ProjectRepository projects() {
        return new ProjectRepository(graph);
    }

    public AuditRepository audit() {
        return new AuditRepository(graph);
    }

    public FileRepository files() {
        return new FileRepository(graph);
    }

    public UserRepository users() {
        return new UserRepository(graph);
    }

    public TableRepository tables() {
        return new TableRepository(graph);
    }

    public TableNoteRepository tableNotes() {
        return new TableNoteRepository(graph);
    }

    public ConnectionRepository connections() {
        return new ConnectionRepository(graph);
    }

    public SubjectRepository subjects() {
        return new SubjectRepository(graph);
    }

    public CatalogRepository catalog() {
        return new CatalogRepository(graph);
    }

    public PluginRepository plugins() {
        return new PluginRepository(graph);
    }

    public TaskRepository tasks() {
        return new TaskRepository(graph);
    }

    public RunRepository runs() {
        return new RunRepository(graph);
    }

    public ResultRepository results() {
        return new ResultRepository(graph);
    }

    public ModelRepository models() {
        return new ModelRepository(graph);
    }

    public KnownRuleRepository knownRules() {
        return new KnownRuleRepository(graph);
    }

    public RehearsalRepository rehearsals() {
        return new RehearsalRepository(graph);
    }

    public ScheduleRepository schedules() {
        return new ScheduleRepository(graph);
    }

    public FiringRepository firings() {
        return new FiringRepository(graph);
    }

    public AlertRuleRepository alertRules() {
        return new AlertRuleRepository(graph);
    }

    public AlertRepository alerts() {
        return new AlertRepository(graph);
    }

    public DeliveryRepository deliveries() {
        return new DeliveryRepository(graph);
    }

    /** Records that one object went into another, through a run's step where one is named. */
    public void link(long from, long to, @Nullable String step) {
        graph.link(from, to, step);
    }
}
