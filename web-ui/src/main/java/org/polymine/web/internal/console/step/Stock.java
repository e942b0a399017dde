package org.polymine.web.internal.console.step;

import java.util.List;
import java.util.Optional;
import org.polymine.api.Descriptor;
import org.polymine.service.account.Caller;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.plugin.PluginInfo;
import org.polymine.service.rights.Right;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;

/** What a project has for steps to use. */
public record Stock(List<String> tables, List<String> models, List<String> connections, List<Descriptor> methods) {
    public static Stock of(Access access) {
        Caller caller = access.caller();
        return new Stock(
                access.tables().list(caller).stream().map(TableInfo::name).toList(),
                access.models().list(caller).stream().map(ModelInfo::name).toList(),
                access.may(Right.ANALYST)
                        ? access.connections().list(caller).stream()
                                .map(ConnectionInfo::name)
                                .toList()
                        : List.of(),
                access.plugins().list(caller).stream()
                        .map(PluginInfo::descriptor)
                        .toList());
    }

    /** Whichever version a reference names. */
    public Optional<Descriptor> method(String reference) {
        String id = reference.replaceFirst("(?s)@.*", "");
        return methods.stream().filter(method -> method.id().equals(id)).findFirst();
    }
}
