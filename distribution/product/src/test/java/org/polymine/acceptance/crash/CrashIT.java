package org.polymine.acceptance.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.acceptance.Product;
import org.polymine.acceptance.Rest;
import org.polymine.acceptance.Server;
import org.polymine.engine.json.Json;
import org.polymine.service.backup.HomeCheck;

/**
 * Kills the server, its workers or both with SIGKILL while two lanes of work go on, and then holds the home to what was
 * acknowledged. The property {@code polymine.kills} says how often. {@code polymine.seed} chooses each kill's activity, its
 * victims, and how far into the activity it falls; the machine's timing adds its own chance.
 */
class CrashIT {
    private static final int KILLS = Integer.getInteger("polymine.kills", 3);
    private static final long SEED = Long.getLong("polymine.seed", 1);

    private enum Victim {
        SERVER,
        WORKERS,
        BOTH
    }

    private record Plan(Activity activity, Victim victim, double share) {}

    private final Watch watch = new Watch();
    private final Map<Activity, Integer> hits = new EnumMap<>(Activity.class);
    private final Map<Victim, Integer> victims = new EnumMap<>(Victim.class);
    private volatile boolean killed;

    @Test
    void nothingThatWasAcknowledgedIsLost(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder) throws Exception {
        Product product = new Product(folder);
        Server server = product.serve();
        try {
            TableLane tables = new TableLane(SEED);
            RunLane runs = new RunLane(product.home(), new Rest(server));
            PluginLane plugins = new PluginLane(product.home(), folder);
            int done = 0;
            for (Plan plan : plans()) {
                Set<Activity> hit = workUntilKilled(
                        server,
                        plan,
                        switch (plan.activity()) {
                            case RUN, PUBLISHING -> List.of(tables, runs);
                            case PLUGIN_INSTALLATION -> List.of(tables, plugins);
                            case IMPORT, APPEND, DELETION -> List.of(tables);
                        });
                if (plan.victim() != Victim.WORKERS) {
                    server = product.serve();
                }
                for (Lane lane : List.of(tables, plugins, runs)) {
                    lane.verify(new Rest(server));
                }
                hit.forEach(activity -> hits.merge(activity, 1, Integer::sum));
                victims.merge(plan.victim(), 1, Integer::sum);
                System.out.println("Kill " + ++done + " of " + KILLS + ": " + plan.victim() + " during " + hit
                        + ". Nothing is lost.");
            }
            assertThat(Json.read(new Rest(server).get("home/check"), HomeCheck.class)
                            .damage())
                    .isEmpty();
            System.out.println("Seed " + SEED + ". Killed: " + victims + ". Under way: " + hits + ". Runs retried: "
                    + runs.retried + ".");
        } finally {
            server.close();
        }
    }

    /** The first three have each kind of victim, so that a short test does too. Workers take no part in work on tables. */
    private static List<Plan> plans() {
        Random random = new Random(SEED);
        List<Plan> plans = new ArrayList<>(List.of(
                new Plan(Activity.RUN, Victim.WORKERS, random.nextDouble()),
                new Plan(Activity.PUBLISHING, Victim.SERVER, random.nextDouble()),
                new Plan(Activity.PLUGIN_INSTALLATION, Victim.BOTH, random.nextDouble())));
        while (plans.size() < KILLS) {
            Activity activity = List.of(Activity.values()).get(random.nextInt(Activity.values().length));
            boolean inWorker = activity == Activity.RUN || activity == Activity.PLUGIN_INSTALLATION;
            Victim victim = inWorker && random.nextBoolean()
                    ? Victim.WORKERS
                    : random.nextBoolean() ? Victim.SERVER : Victim.BOTH;
            plans.add(new Plan(activity, victim, random.nextDouble()));
        }
        return plans.subList(0, KILLS);
    }

    /** Returns what was under way. */
    private Set<Activity> workUntilKilled(Server server, Plan plan, List<Lane> lanes) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        killed = false;
        try {
            List<Future<Void>> working = lanes.stream()
                    .map(lane -> threads.submit(() -> work(lane, server, plan)))
                    .toList();
            awaitActivity(plan, server, working);
            LockSupport.parkNanos(
                    (long) (plan.share() * watch.usualLength(plan.activity()).toNanos()));
            awaitActivity(plan, server, working);
            List<ProcessHandle> workers = server.workers();
            Set<Activity> hit = new TreeSet<>(watch.underWay());
            killed = true;
            if (plan.victim() != Victim.WORKERS) {
                server.kill();
            }
            if (plan.victim() != Victim.SERVER) {
                workers.forEach(ProcessHandle::destroyForcibly);
            }
            for (Future<Void> lane : working) {
                lane.get(2, TimeUnit.MINUTES);
            }
            Product.eventually("no worker is left over", () -> workers.stream().noneMatch(CrashIT::isRunning));
            return hit;
        } finally {
            threads.shutdownNow();
        }
    }

    /** A process that has ended counts as alive until it is reaped, but has no command any more. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private void awaitActivity(Plan plan, Server server, List<Future<Void>> working) throws Exception {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
        while (!watch.underWay().contains(plan.activity())
                || (plan.victim() == Victim.WORKERS && server.workers().isEmpty())) {
            for (Future<Void> lane : working) {
                if (lane.isDone()) {
                    lane.get();
                }
            }
            assertThat(Instant.now()).as("waiting for " + plan).isBefore(deadline);
            Thread.sleep(1);
        }
    }

    private Void work(Lane lane, Server server, Plan plan) throws Exception {
        try {
            while (!killed) {
                lane.step(new Rest(server), plan.activity(), watch);
            }
        } catch (IOException | AssertionError failure) {
            // The death of a worker must not cost any work on tables.
            if (!killed || (plan.victim() == Victim.WORKERS && lane instanceof TableLane)) {
                throw failure;
            }
        }
        return null;
    }
}
