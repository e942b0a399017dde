package org.polymine.service.internal.status;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Gauge;
import io.prometheus.metrics.core.metrics.Info;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmClassLoadingMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmThreadsMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.polymine.metadata.project.SavedProject;
import org.polymine.metadata.run.Run;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.status.Status;

/** One scrape. Every figure is read when it is asked for, so the library costs a server nothing until then. */
final class Metrics {
    private final MonitorService monitor;
    private final Storage home;
    private final PrometheusRegistry registry = new PrometheusRegistry();

    Metrics(MonitorService monitor) {
        this.monitor = monitor;
        this.home = monitor.home();
    }

    String write(List<SavedProject> projects) {
        JvmMemoryMetrics.builder().register(registry);
        JvmGarbageCollectorMetrics.builder().register(registry);
        JvmThreadsMetrics.builder().register(registry);
        JvmClassLoadingMetrics.builder().register(registry);
        ProcessMetrics.builder().register(registry);
        Info.builder()
                .name("polymine_build")
                .help("The version of Polymine.")
                .labelNames("version")
                .register(registry)
                .setLabelValues(monitor.queue().platformVersion());
        addRuns();
        addCalls();
        addSpace(projects);
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(text, registry.scrape());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return text.toString(UTF_8);
    }

    private void addRuns() {
        Gauge unfinished = gauge("runs", "Runs that have not ended.", "state");
        Counter ended = counter("runs_ended", "Runs that have ended, since the home was made.", "state");
        home.metadata().call(metadata -> metadata.runs().countsOfAllProjects()).forEach((state, count) -> {
            String label = state.name().toLowerCase(Locale.ROOT);
            if (state == Run.State.QUEUED || state == Run.State.RUNNING) {
                unfinished.labelValues(label).set((double) count);
            } else {
                ended.labelValues(label).inc(count);
            }
        });
        List<Status.WorkerState> states = monitor.workers().states();
        Gauge workers = gauge("workers", "Worker processes.", "state");
        workers.initLabelValues("busy");
        workers.initLabelValues("idle");
        states.forEach(
                worker -> workers.labelValues(worker.busy() ? "busy" : "idle").inc());
        gauge("workers_limit", "How many runs may go on at once.")
                .set(monitor.workers().limits().workers());
    }

    private void addCalls() {
        Counter calls = counter("calls", "Calls of services, from the console and through REST.", "service", "outcome");
        Counter seconds = counter("call_seconds", "The time that those calls took.", "service", "outcome");
        monitor.calls().tallies().forEach((kind, tally) -> {
            calls.labelValues(kind.service(), kind.outcome()).inc(tally.calls());
            seconds.labelValues(kind.service(), kind.outcome()).inc(Unit.nanosToSeconds(tally.nanos()));
        });
    }

    private void addSpace(List<SavedProject> projects) {
        File folder = home.folders().home().toFile();
        gauge("disk_free_bytes", "Free space on the home's file system.").set((double) folder.getUsableSpace());
        gauge("disk_size_bytes", "The size of the home's file system.").set((double) folder.getTotalSpace());
        Gauge used = gauge("project_bytes", "What a project's tables and results take.", "project");
        Gauge quota = gauge("project_quota_bytes", "What they may take.", "project");
        for (SavedProject project : projects) {
            used.labelValues(project.name()).set((double) home.space().used(home.in(project.number()), Set.of()));
            if (project.mostBytes() != null) {
                quota.labelValues(project.name()).set((double) project.mostBytes());
            }
        }
    }

    private Gauge gauge(String name, String help, String... labels) {
        return Gauge.builder()
                .name("polymine_" + name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(registry);
    }

    private Counter counter(String name, String help, String... labels) {
        return Counter.builder()
                .name("polymine_" + name)
                .help(help)
                .labelNames(labels)
                .withoutExemplars()
                .register(registry);
    }
}
