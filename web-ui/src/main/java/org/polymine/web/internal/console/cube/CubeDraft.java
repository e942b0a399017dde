package org.polymine.web.internal.console.cube;

import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.api.Schema;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.draft.Outline;

/** What has been chosen in the cube wizard so far. */
final class CubeDraft {
    static final String OWN_COLUMNS = key("Columns of the facts");
    static final String SHARED = "shared:";
    static final String ROWS = "rows";

    final Access access;
    final List<Dimension> dimensions = new ArrayList<>();
    final List<Measure> measures = new ArrayList<>();
    String subject = "";
    String facts = "";
    String name = "";
    String description = "";

    static final class Dimension {
        String name = "";

        /** {@link #OWN_COLUMNS}, {@link #SHARED} and a name, or a table. */
        String from = OWN_COLUMNS;

        @Nullable
        String key;

        @Nullable
        String column;

        List<String> levels = List.of();
        boolean share;
    }

    static final class Measure {
        String name = "";
        String aggregate = "sum";

        @Nullable
        String column;
    }

    CubeDraft(Access access) {
        this.access = access;
    }

    Schema schema(String table) {
        return access.tables().schema(access.caller(), table);
    }

    List<String> tables() {
        return access.tables().list(access.caller()).stream()
                .map(TableInfo::name)
                .toList();
    }

    Optional<SubjectInfo> storedSubject() {
        return access.cubes().subjects(access.caller()).stream()
                .filter(known -> known.name().equalsIgnoreCase(subject.strip()))
                .findFirst();
    }

    /** The subject's shared dimensions, by name. */
    Map<String, Object> shared() {
        return part(outline(), "dimensions");
    }

    private Map<String, Object> outline() {
        return storedSubject()
                .map(stored -> access.cubes().outline(access.caller(), stored.document()))
                .orElseGet(() -> Outline.pairs("format", "1", "subject", subject.strip()));
    }

    /** The subject's document with this cube in it. */
    String document() {
        Map<String, Object> outline = outline();
        Map<String, Object> shared = part(outline, "dimensions");
        Map<String, Object> used = new LinkedHashMap<>();
        for (Dimension dimension : dimensions) {
            boolean shares =
                    dimension.share && !dimension.from.equals(OWN_COLUMNS) && !dimension.from.startsWith(SHARED);
            if (shares) {
                add(
                        shared,
                        tr("shared dimension"),
                        dimension.name,
                        Outline.pairs("table", dimension.from, "key", dimension.key, "levels", dimension.levels));
            }
            add(
                    used,
                    tr("dimension"),
                    dimension.name,
                    dimension.from.equals(OWN_COLUMNS)
                            ? Outline.pairs("levels", dimension.levels)
                            : shares || dimension.from.startsWith(SHARED)
                                    ? Outline.pairs(
                                            "shared",
                                            shares ? dimension.name.strip() : dimension.from.substring(SHARED.length()),
                                            "column",
                                            dimension.column)
                                    : Outline.pairs(
                                            "table",
                                            dimension.from,
                                            "key",
                                            dimension.key,
                                            "column",
                                            dimension.column,
                                            "levels",
                                            dimension.levels));
        }
        Map<String, Object> figures = new LinkedHashMap<>();
        measures.forEach(
                measure -> add(figures, tr("measure"), measure.name, Outline.pairs(measure.aggregate, measure.column)));
        add(
                part(outline, "cubes"),
                tr("cube"),
                name,
                Outline.pairs(
                        "description", description.strip(), "facts", facts, "dimensions", used, "measures", figures));
        outline.values().removeIf(Map.of()::equals);
        return access.tasks().write(access.caller(), outline);
    }

    private static void add(Map<String, Object> parts, String kind, String name, Object part) {
        if (parts.putIfAbsent(name.strip(), part) != null) {
            throw new RefusedException(
                    tr("There is a {0} called '{1}' already. Choose another name.", kind, name.strip()));
        }
    }

    @SuppressWarnings("unchecked") // An outline's mappings have texts as keys.
    private static Map<String, Object> part(Map<String, Object> outline, String key) {
        Map<String, Object> part =
                outline.get(key) instanceof Map<?, ?> known ? (Map<String, Object>) known : new LinkedHashMap<>();
        outline.put(key, part);
        return part;
    }
}
