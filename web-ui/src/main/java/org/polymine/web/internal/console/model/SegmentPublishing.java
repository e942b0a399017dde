package org.polymine.web.internal.console.model;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Field;
import org.polymine.api.Role;
import org.polymine.api.Schema;
import org.polymine.service.cube.CubeQuery;
import org.polymine.service.cube.SubjectInfo;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.table.TableInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** The form that publishes a model's clusters as a table and, if a cube is chosen, as a dimension of it. */
final class SegmentPublishing extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;
    private final ComboBox<String> table;
    private final ComboBox<String> key = new ComboBox<>(tr("Its key"));
    private final TextField output;
    private final ComboBox<String> cube;
    private final ComboBox<String> column = new ComboBox<>(tr("The key in its facts"));
    private final TextField dimension = Fields.text(tr("Name of the dimension"), "segment", typed -> {});
    private final Notice problem = Notice.error();

    SegmentPublishing(Access access, String model, ModelInfo.Version version) {
        this.access = access;
        List<String> tables = access.tables().list(access.caller()).stream()
                .map(TableInfo::name)
                .toList();
        table = Fields.choice(tr("Customers"), tables, null, this::offerKeys);
        output = Fields.text(tr("Table of segments"), model + "_members", typed -> {});
        cube = Fields.choice(
                tr("Cube"),
                access.cubes().subjects(access.caller()).stream()
                        .flatMap(subject -> subject.cubes().stream())
                        .map(SubjectInfo.CubeOutline::name)
                        .toList(),
                null,
                this::offerColumns);
        cube.setPlaceholder(tr("None"));
        cube.setClearButtonVisible(true);
        offerColumns(null);
        access.runs().get(access.caller(), version.result().id().run()).tables().stream()
                .filter(pinned -> !pinned.published() && tables.contains(pinned.table()))
                .findFirst()
                .ifPresent(pinned -> table.setValue(pinned.table()));
        addClassName("card");
        add(
                new H2(tr("Publish as a dimension")),
                Markup.hint(
                        tr(
                                "Makes a task that assigns each customer by this version. Run it again, or schedule it, for later customers.")),
                Markup.div("field-grid narrow", table, key, output, cube, column, dimension),
                problem,
                Markup.div(
                        "actions",
                        Buttons.primary(Buttons.button(
                                Glyph.CUBE,
                                tr("Publish"),
                                button -> publish(
                                        button,
                                        model + "@" + version.number(),
                                        !version.segments().isEmpty())))));
    }

    private void offerKeys(@Nullable String chosen) {
        Schema schema = chosen == null ? Schema.of() : access.tables().schema(access.caller(), chosen);
        key.setItems(schema.fields().stream().map(Field::name).toList());
        schema.withRole(Role.ID).stream().findFirst().ifPresent(id -> key.setValue(id.name()));
    }

    private void offerColumns(@Nullable String chosen) {
        Schema facts = chosen == null
                ? Schema.of()
                : access.tables()
                        .schema(
                                access.caller(),
                                access.cubes().get(access.caller(), chosen).facts());
        column.setItems(facts.fields().stream().map(Field::name).toList());
        key.getOptionalValue()
                .filter(name -> facts.find(name).isPresent())
                .ifPresent(name -> column.setValue(facts.field(name).name()));
        column.setVisible(chosen != null);
        dimension.setVisible(chosen != null);
    }

    private void publish(NativeButton button, String version, boolean named) {
        if (table.isEmpty() || key.isEmpty() || (!cube.isEmpty() && column.isEmpty())) {
            problem.say(tr("Choose the table, and the columns that name a customer."));
            return;
        }
        SegmentDimension segments = new SegmentDimension(
                access,
                version,
                named,
                table.getValue(),
                key.getValue(),
                output.getValue().strip());
        Optional<SegmentDimension.Place> place = cube.getOptionalValue()
                .map(name -> new SegmentDimension.Place(
                        name, column.getValue(), dimension.getValue().strip()));
        Background.press(
                button,
                () -> {
                    long run = segments.publish();
                    place.ifPresent(where -> segments.addTo(where, run));
                    return place.map(where -> Addresses.cube(new CubeQuery(
                                    where.cube(), List.of(where.dimension()), List.of(), List.of(), Map.of())))
                            .orElse(Addresses.run(run));
                },
                Addresses::open,
                problem::say);
    }
}
