package org.polymine.metadata;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.EntityTransaction;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.eclipse.persistence.config.PersistenceUnitProperties;
import org.eclipse.persistence.jpa.PersistenceProvider;
import org.flywaydb.core.api.FlywayException;
import org.polymine.metadata.internal.DamagedPage;
import org.polymine.metadata.internal.Derby;
import org.polymine.metadata.internal.DerbyLog;
import org.polymine.metadata.internal.Migrations;
import org.polymine.metadata.internal.ObjectGraph;

/** An open repository. Transactions take turns: they are short, and so none can deadlock or miss another's change. */
public final class MetadataStore implements AutoCloseable {
    /** The version of the schema that this program writes. */
    public static final int SCHEMA = Migrations.SCRIPTS.size();

    private final Path folder;
    private final EntityManagerFactory factory;

    /** Fair, so that pages which read again and again cannot keep a cancel or a commit waiting. */
    private final Lock turn;

    private final Runnable beforeEach;
    private final long project;

    private MetadataStore(Path folder, EntityManagerFactory factory, Lock turn, Runnable beforeEach, long project) {
        this.folder = folder;
        this.factory = factory;
        this.turn = turn;
        this.beforeEach = beforeEach;
        this.project = project;
    }

    /** The same repository, with transactions in a project. It opens in {@link Metadata#WHOLE_HOME}. */
    public MetadataStore in(long otherProject) {
        return new MetadataStore(folder, factory, turn, beforeEach, otherProject);
    }

    public long project() {
        return project;
    }

    /** Whether a folder holds a database. */
    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve("service.properties"));
    }

    /**
     * The version of a database's schema. One that is not {@link #SCHEMA} is left shut down, so that it can be copied.
     *
     * @throws IOException with a message for the administrator
     */
    public static int schemaOf(Path folder) throws IOException {
        return withDerby(() -> {
            int version = Migrations.version(Derby.open(folder));
            if (version != SCHEMA) {
                Derby.shutDown(folder);
            }
            return version;
        });
    }

    /**
     * Creates the database in a folder, or migrates it where it lies.
     *
     * @throws IOException with a message for the administrator
     */
    public static MetadataStore open(Path folder) throws IOException {
        return withDerby(() -> {
            DataSource database = Derby.open(folder);
            int version = Migrations.version(database);
            if (version > SCHEMA) {
                Derby.shutDown(folder);
                throw new IOException("it was written by a newer Polymine. Use that version.");
            } else if (version < SCHEMA) {
                try {
                    Migrations.apply(database);
                } catch (FlywayException failure) {
                    Derby.shutDown(folder);
                    throw DamagedPage.behind(failure).orElseGet(() -> new IOException(failure.getMessage(), failure));
                }
            }
            EntityManagerFactory factory = new PersistenceProvider()
                    .createEntityManagerFactory(
                            "polymine",
                            new HashMap<>(Map.of(
                                    PersistenceUnitProperties.NON_JTA_DATASOURCE, database,
                                    PersistenceUnitProperties.CLASSLOADER, MetadataStore.class.getClassLoader(),
                                    PersistenceUnitProperties.SESSION_NAME,
                                            folder.toUri().toString())));
            // The mappings are read at first use, which must happen under this class loader.
            factory.createEntityManager().close();
            return new MetadataStore(folder, factory, new ReentrantLock(true), () -> {}, Metadata.WHOLE_HOME);
        });
    }

    private interface DerbyWork<T> {
        T perform() throws IOException, SQLException;
    }

    private static <T> T withDerby(DerbyWork<T> work) throws IOException {
        DerbyLog.install();
        // Otherwise each write that fails on a full disk has all threads dumped into the log.
        System.setProperty("derby.stream.error.extendedDiagSeverityLevel", "50001");
        Thread thread = Thread.currentThread();
        ClassLoader callers = thread.getContextClassLoader();
        thread.setContextClassLoader(MetadataStore.class.getClassLoader());
        try {
            return work.perform();
        } catch (SQLException failure) {
            SQLException reason = requireNonNullElse(failure.getNextException(), failure);
            throw DamagedPage.behind(failure).orElseGet(() -> new IOException(reason.getMessage(), failure));
        } finally {
            thread.setContextClassLoader(callers);
        }
    }

    /** The same repository, with something to do before each transaction. */
    public MetadataStore precededBy(Runnable preparation) {
        return new MetadataStore(folder, factory, turn, preparation, project);
    }

    /**
     * Copies the database into a folder, under its own folder's name. No transaction comes between the work and the copy,
     * so the work sees just what the copy holds.
     */
    public <T> T copyInto(Path parent, Function<Metadata, T> work) throws IOException {
        turn.lock();
        try {
            T seen = call(work);
            return withDerby(() -> {
                Derby.backUp(folder, parent);
                return seen;
            });
        } finally {
            turn.unlock();
        }
    }

    /** Reads every table of the database with its indexes, and says what is wrong with each that is not sound. */
    public List<String> faults() throws IOException {
        return withDerby(() -> Derby.faults(folder, turn));
    }

    /** Commits all that the work did, or none of it where it throws. */
    public <T> T call(Function<Metadata, T> work) {
        beforeEach.run();
        turn.lock();
        try (EntityManager entities = factory.createEntityManager()) {
            EntityTransaction transaction = entities.getTransaction();
            transaction.begin();
            try {
                T result = work.apply(new Metadata(new ObjectGraph(entities, project)));
                transaction.commit();
                return result;
            } finally {
                if (transaction.isActive()) {
                    transaction.rollback();
                }
            }
        } catch (RuntimeException failure) {
            throw DamagedPage.behind(failure)
                    .<RuntimeException>map(UncheckedIOException::new)
                    .orElse(failure);
        } finally {
            turn.unlock();
        }
    }

    /** {@link #call} for work with no result. */
    public void run(Consumer<Metadata> work) {
        call(metadata -> {
            work.accept(metadata);
            return metadata;
        });
    }

    @Override
    public void close() throws IOException {
        turn.lock();
        try {
            factory.close();
            Derby.shutDown(folder);
        } catch (SQLException failure) {
            throw new IOException(failure);
        } finally {
            turn.unlock();
        }
    }
}
