package org.polymine.web.internal.console.wizard;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Capability;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.MiningFunction;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.task.TaskDraft;
import org.polymine.web.internal.Access;

/** What has been chosen in the wizard so far. */
final class Choices {
    final Access access;

    /** The ids of the preparation methods, in the order in which they run. */
    final Set<String> preparation = new LinkedHashSet<>();

    boolean evaluate = true;
    String folds = "10";
    String publishAs = "";
    String seed = "1";
    String description = "";

    /** Null until the user types one. */
    @Nullable
    String name;

    private final Map<String, ParameterValues> parameters = new HashMap<>();
    private List<PluginInfo> plugins = List.of();
    private String table = "";
    private @Nullable CubeQuery slice;
    private ColumnRoles roles = new ColumnRoles(Schema.of());
    private String method = "";

    /** The hash of the method's version, where the task is not to follow the default. */
    private @Nullable String pin;

    Choices(Access access) {
        this.access = access;
    }

    void offer(List<PluginInfo> installed) {
        plugins = installed.stream().filter(PluginInfo::enabled).toList();
        preparation.removeIf(id -> plugin(id).isEmpty());
    }

    List<PluginInfo> plugins(MiningFunction function) {
        return plugins.stream()
                .filter(plugin -> plugin.standing() == PluginInfo.Standing.DEFAULT
                        && plugin.descriptor().function() == function)
                .toList();
    }

    /** Empty until one is chosen. */
    String table() {
        return table;
    }

    void chooseTable(String reference) {
        roles = new ColumnRoles(access.tables().schema(access.caller(), reference));
        table = reference;
        slice = null;
        suggestRoles();
    }

    /** The cube's name stands for the table's. */
    void chooseSlice(CubeQuery query) {
        List<Field> fields =
                access.cubes().facts(access.caller(), query, 0, 0).schema().fields();
        // In a run, members are categories.
        roles = new ColumnRoles(new Schema(fields.stream()
                .map(field -> field.type() == FieldType.TEXT && field.role() == Role.INPUT
                        ? Field.nominal(field.name(), List.of())
                        : field)
                .toList()));
        table = query.cube();
        slice = query;
        suggestRoles();
    }

    long rows() {
        return slice == null
                ? access.tables().get(access.caller(), table).rows()
                : access.cubes().countFacts(access.caller(), slice);
    }

    ColumnRoles roles() {
        return roles;
    }

    Optional<PluginInfo> method() {
        return plugin(method);
    }

    /** Those of the chosen method that could take its place. */
    List<PluginInfo> versions() {
        return plugins.stream()
                .filter(plugin -> plugin.descriptor().id().equals(method)
                        && mayBe(plugin.descriptor().function()))
                .toList();
    }

    Optional<PluginInfo> pinned() {
        return method().filter(plugin -> pin != null);
    }

    void pin(Optional<PluginInfo> version) {
        pin = version.map(PluginInfo::sha256).orElse(null);
    }

    Descriptor descriptor() {
        return method().orElseThrow().descriptor();
    }

    /** Choosing a method that cannot take missing values also chooses to fill them, as the preparation step shows. */
    void chooseMethod(String id) {
        Optional<MiningFunction> before = function();
        method = id;
        pin = null;
        if (!function().equals(before)) {
            suggestRoles();
        }
        preparation.clear();
        if (takesPreparation()
                && !descriptor().can(Capability.MISSING_VALUES)
                && plugin("impute").isPresent()) {
            preparation.add("impute");
        }
    }

    /** Starts again from the table's own roles, since those that suit one function mislead another. */
    private void suggestRoles() {
        roles.reset();
        if (function().equals(Optional.of(MiningFunction.ASSOCIATION))) {
            roles.suggestBaskets();
        }
    }

    private Optional<MiningFunction> function() {
        return method().map(plugin -> plugin.descriptor().function());
    }

    /** Also true while no method is chosen. */
    boolean mayBe(MiningFunction... functions) {
        return function().map(List.of(functions)::contains).orElse(true);
    }

    boolean takesPreparation() {
        return mayBe(MiningFunction.CLASSIFICATION, MiningFunction.CLUSTERING);
    }

    /** The values typed for a method, fitted to the version that is installed now. */
    ParameterValues parameters(String id) {
        ParameterValues values = parameters.computeIfAbsent(id, absent -> new ParameterValues());
        values.declare(plugin(id).orElseThrow().parameters());
        return values;
    }

    TaskDraft draft(String taskName) {
        boolean evaluated = evaluate && mayBe(MiningFunction.CLASSIFICATION);
        boolean published = !publishAs.isBlank() && !mayBe(MiningFunction.ASSOCIATION);
        return new TaskDraft(
                taskName.strip(),
                description.strip(),
                table,
                slice,
                roles.changed(),
                preparation.stream().map(this::recipe).toList(),
                recipe(method),
                evaluated ? Integer.valueOf(folds.strip()) : null,
                published ? publishAs.strip() : null,
                Long.parseLong(seed.strip()));
    }

    private TaskDraft.Method recipe(String id) {
        return new TaskDraft.Method(
                pinned().filter(plugin -> id.equals(method))
                        .map(PluginInfo::reference)
                        .orElse(id),
                parameters(id).changed());
    }

    private Optional<PluginInfo> plugin(String id) {
        return plugins.stream()
                .filter(plugin -> plugin.descriptor().id().equals(id))
                .filter(plugin -> (pin != null && id.equals(method))
                        ? plugin.sha256().equals(pin)
                        : plugin.standing() == PluginInfo.Standing.DEFAULT)
                .findFirst();
    }
}
