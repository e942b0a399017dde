package org.polymine.metadata.internal;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import jakarta.persistence.TypedQuery;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One project's objects and their lineage within one transaction, as the repositories use them. */
public final class ObjectGraph {
    /** Stands for the project of accounts, plugins and all else that projects share. */
    public static final long WHOLE_HOME = 0;

    private final EntityManager entities;
    private final long project;

    public ObjectGraph(EntityManager entities, long project) {
        this.entities = entities;
        this.project = project;
    }

    public ObjectGraph in(long otherProject) {
        return new ObjectGraph(entities, otherProject);
    }

    public long project() {
        return project;
    }

    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** A user's text, folded, as part of a pattern for {@code LIKE ... ESCAPE '!'}. */
    public static String literally(String text) {
        return fold(text).replaceAll("[!%_]", "!$0");
    }

    /** What a name is looked up by. It finds nothing in another project. */
    public String key(String name) {
        return scoped(fold(name));
    }

    /** {@link #key} for a text whose letter case counts. */
    public String scoped(String text) {
        return project == WHOLE_HOME ? text : project + "/" + text;
    }

    /** A pattern for LIKE that fits all the project's keys. */
    public String anyKey() {
        return project + "/%";
    }

    public static long projectOf(String key) {
        return Long.parseLong(key.substring(0, key.indexOf('/')));
    }

    public static String unscoped(String key) {
        return key.substring(key.indexOf('/') + 1);
    }

    /** So that a query which forgets its project fails, and shows nothing. */
    private <T> T admitted(T found) {
        if (found instanceof MetadataObject object && object.project() != project && object.project() != WHOLE_HOME) {
            throw new IllegalStateException("Object " + object.id() + " is not of project " + project);
        }
        return found;
    }

    /** Inserts at once, so that the object has its id and others can refer to it. */
    public <T extends MetadataObject> T add(T object, String name, String owner) {
        addLater(object, name, owner);
        entities.flush();
        return object;
    }

    /** For objects that come by the thousand: each flush looks over all that the transaction holds. */
    public void addLater(MetadataObject object, String name, String owner) {
        object.christen(name, owner, project);
        entities.persist(object);
    }

    public void link(long from, long to, @Nullable String step) {
        LineageEdge edge = new LineageEdge();
        edge.fromId = from;
        edge.toId = to;
        edge.step = step;
        entities.persist(edge);
    }

    public <T> T get(Class<T> type, long id) {
        return admitted(requireNonNull(entities.find(type, id)));
    }

    /** For the kinds of object that have a {@code nameKey}. */
    public <T extends MetadataObject> Optional<T> named(Class<T> type, String name) {
        return first(type, "SELECT o FROM " + type.getSimpleName() + " o WHERE o.nameKey = ?1", key(name));
    }

    public <T> Optional<T> first(Class<T> type, String jpql, Object... parameters) {
        return list(type, jpql, parameters).stream().filter(Objects::nonNull).findFirst();
    }

    public <T> List<T> list(Class<T> type, String jpql, Object... parameters) {
        return results(query(type, jpql, parameters));
    }

    public <T> List<T> page(Class<T> type, int offset, int limit, String jpql, Object... parameters) {
        // To EclipseLink, a limit of 0 is no limit.
        return limit == 0
                ? List.of()
                : results(query(type, jpql, parameters).setFirstResult(offset).setMaxResults(limit));
    }

    private <T> List<T> results(TypedQuery<T> query) {
        List<T> results = query.getResultList();
        results.forEach(this::admitted);
        return results;
    }

    /**
     * Plain SQL, for questions that are asked often of a long table. JPQL joins every object to its row in
     * {@code metadata_object}, and Derby then scans them all.
     */
    public <T> List<T> sql(Class<T> type, String sql, Object... parameters) {
        Query query = entities.createNativeQuery(sql);
        for (int i = 0; i < parameters.length; i++) {
            query.setParameter(i + 1, parameters[i]);
        }
        List<?> rows = query.getResultList();
        return rows.stream().filter(Objects::nonNull).map(type::cast).toList();
    }

    private <T> TypedQuery<T> query(Class<T> type, String jpql, Object... parameters) {
        TypedQuery<T> query = entities.createQuery(jpql, type);
        for (int i = 0; i < parameters.length; i++) {
            query.setParameter(i + 1, parameters[i]);
        }
        return query;
    }

    /** Deletes an object with its lineage. */
    public void remove(MetadataObject object) {
        update("DELETE FROM LineageEdge e WHERE e.fromId = ?1 OR e.toId = ?1", object.id());
        entities.remove(object);
        entities.flush();
    }

    /** For objects that come by the thousand, and have no lineage. */
    public void removeLater(MetadataObject object) {
        entities.remove(object);
    }

    /** For a row that is no object. */
    public void insert(Object row) {
        entities.persist(row);
    }

    /** {@link #insert} at once, so that the row has its id. */
    public <T> T insertNow(T row) {
        entities.persist(row);
        entities.flush();
        return row;
    }

    /** For a column that no entity maps. */
    public Query sql(String statement) {
        return entities.createNativeQuery(statement);
    }

    /** Returns the number of rows changed. */
    public int update(String jpql, Object parameter) {
        return entities.createQuery(jpql).setParameter(1, parameter).executeUpdate();
    }
}
