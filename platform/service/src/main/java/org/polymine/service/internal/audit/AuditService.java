package org.polymine.service.internal.audit;

import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Column;
import org.polymine.api.Dataset;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.metadata.audit.EventFilter;
import org.polymine.service.account.Caller;
import org.polymine.service.audit.Audit;
import org.polymine.service.audit.AuditEvent;
import org.polymine.service.audit.AuditQuery;
import org.polymine.service.internal.home.Paging;
import org.polymine.service.internal.home.Storage;
import org.polymine.service.internal.table.Exports;
import org.polymine.service.table.ExportFormat;

/** {@link Audit} in a home's metadata. */
public record AuditService(Storage storage) implements Audit {
    private static final int MAX_WORDS = 10;
    private static final int MAX_CHARACTERS = 500;

    /** Few enough that an export keeps no other transaction waiting. */
    private static final int EVENTS_AT_A_TIME = 2000;

    private static final Map<String, Function<AuditEvent, String>> COLUMNS = columns();

    private static Map<String, Function<AuditEvent, String>> columns() {
        Map<String, Function<AuditEvent, String>> columns = new LinkedHashMap<>();
        columns.put("id", event -> Long.toString(event.id()));
        columns.put("time", event -> event.time().toString());
        columns.put("user", AuditEvent::user);
        columns.put("origin", AuditEvent::origin);
        columns.put("project", AuditEvent::project);
        columns.put("action", AuditEvent::action);
        columns.put("target", AuditEvent::target);
        columns.put("outcome", event -> event.outcome().id());
        columns.put("detail", AuditEvent::detail);
        return columns;
    }

    @Override
    public List<AuditEvent> search(Caller caller, AuditQuery query, int offset, int limit) {
        Paging.check(offset, limit);
        return page(filter(query), Long.MAX_VALUE, offset, limit);
    }

    @Override
    public long count(Caller caller, AuditQuery query) {
        return storage.metadata().call(metadata -> metadata.audit().count(filter(query), Long.MAX_VALUE));
    }

    @Override
    public void export(Caller caller, AuditQuery query, ExportFormat format, OutputStream out) {
        long end = search(caller, AuditQuery.ALL, 0, 1).stream()
                .mapToLong(event -> event.id() + 1)
                .sum();
        Exports.write(storage, new Events(this, filter(query), end), format, out);
    }

    /** Those below an id, so that events which come meanwhile change nothing. */
    private record Events(AuditService log, EventFilter filter, long end) implements Dataset {
        @Override
        public Schema schema() {
            return new Schema(COLUMNS.keySet().stream()
                    .map(name -> Field.of(name, FieldType.TEXT))
                    .toList());
        }

        @Override
        public long rowCount() {
            return log.storage().metadata().call(metadata -> metadata.audit().count(filter, end));
        }

        @Override
        public void forEachBatch(Consumer<Table> action) {
            for (List<AuditEvent> batch = log.page(filter, end, 0, EVENTS_AT_A_TIME);
                    !batch.isEmpty();
                    batch = log.page(filter, batch.get(batch.size() - 1).id(), 0, EVENTS_AT_A_TIME)) {
                action.accept(table(batch));
            }
        }

        private Table table(List<AuditEvent> events) {
            return new Table(
                    schema(),
                    COLUMNS.values().stream()
                            .map(cell ->
                                    new Column.Text(events.stream().map(cell).toArray(String[]::new)))
                            .toList());
        }
    }

    private List<AuditEvent> page(EventFilter filter, long below, int offset, int limit) {
        return storage.metadata().call(metadata -> metadata.audit().page(filter, below, offset, limit)).stream()
                .map(saved -> new AuditEvent(
                        saved.id(),
                        saved.time(),
                        saved.deed().actor(),
                        saved.deed().origin(),
                        saved.deed().project(),
                        saved.deed().action(),
                        saved.deed().target(),
                        AuditEvent.Outcome.valueOf(saved.outcome()),
                        saved.detail()))
                .toList();
    }

    private static EventFilter filter(AuditQuery query) {
        List<String> words = Stream.of(query.words().split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.size() > MAX_WORDS
                || Stream.of(query.words(), query.user(), query.project(), query.action())
                                .filter(Objects::nonNull)
                                .mapToInt(String::length)
                                .sum()
                        > MAX_CHARACTERS) {
            throw new RefusedException(
                    "Search for at most " + MAX_WORDS + " words, of " + MAX_CHARACTERS + " characters in all.");
        }
        return new EventFilter(
                given(query.user()),
                given(query.project()),
                given(query.action()),
                query.outcome() == null ? null : query.outcome().name(),
                words,
                query.from(),
                query.until());
    }

    private static @Nullable String given(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
