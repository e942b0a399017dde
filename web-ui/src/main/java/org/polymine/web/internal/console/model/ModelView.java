package org.polymine.web.internal.console.model;

import static java.util.stream.Collectors.joining;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.Route;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.polymine.service.NotFoundException;
import org.polymine.service.Polymine;
import org.polymine.service.catalog.ObjectKind;
import org.polymine.service.catalog.ObjectRef;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.project.Projects;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.PageHeader;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.result.Figures;
import org.polymine.web.internal.console.result.ModelActions;
import org.polymine.web.internal.console.result.RuleSetUse;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.PagedTable;
import org.polymine.web.internal.console.widget.TableColumn;

/** One named model: its versions, and scoring with its champion. */
@Route(value = "models/:name", layout = Frame.class)
public final class ModelView extends View {
    private static final long serialVersionUID = 1;

    private record Line(ModelInfo model, ModelInfo.Version version) {
        String reference() {
            return model.name() + "@" + version.number();
        }

        boolean isChampion() {
            return version.number() == model.champion();
        }
    }

    @Override
    protected void build() {
        String name = access.models().get(access.caller(), parameter("name")).name();
        PageHeader header = header(name).within(tr("Models"), Addresses.MODELS);
        PagedTable<Line> versions = new PagedTable<>("version", 10, columns());
        Div scoring = Markup.div("columns");
        Div body = Markup.div("stack", Markup.div("card flush", versions), scoring);
        add(body);
        Live.follow(
                body,
                access,
                EnumSet.of(Polymine.Topic.MODELS),
                () -> find(name),
                found -> found.ifPresent(model -> {
                    ModelInfo.Version champion = model.version(model.champion());
                    String reference = new Line(model, champion).reference();
                    header.byline(
                            Markup.span("badge succeeded", tr("Champion: version {0}", model.champion())),
                            new Span(
                                    champion.target() == null
                                            ? champion.result().algorithm()
                                            : tr(
                                                    "{0}, predicting {1}",
                                                    champion.result().algorithm(), champion.target())),
                            Markup.link(Addresses.lineage(new ObjectRef(ObjectKind.MODEL, reference)), tr("Lineage")));
                    header.actions(actions(model, champion).toArray(Component[]::new));
                    versions.show(model.versions().stream()
                            .map(version -> new Line(model, version))
                            .toList());
                    scoring.setClassName("even", champion.rules());
                    if (champion.rules()) {
                        Markup.replace(
                                scoring,
                                Buttons.changing(RuleSetUse.RETEST.card(access, name)),
                                Buttons.changing(RuleSetUse.SUGGEST.card(access, name)));
                    } else {
                        Div uses = Markup.div(
                                "stack",
                                Buttons.changing(new TableScoring(access, name, champion.target() != null)),
                                rest(name));
                        if (champion.result().summary().containsKey("clusters")) {
                            uses.addComponentAsFirst(Buttons.changing(new SegmentPublishing(access, name, champion)));
                        }
                        Markup.replace(scoring, new RowTrial(access, reference, champion), uses);
                    }
                }));
    }

    /** Empty once it has been removed. */
    private Optional<ModelInfo> find(String name) {
        try {
            return Optional.of(access.models().get(access.caller(), name));
        } catch (NotFoundException removed) {
            return Optional.empty();
        }
    }

    private List<Component> actions(ModelInfo model, ModelInfo.Version champion) {
        List<Component> actions = new ArrayList<>(List.of(Buttons.confirming(
                tr("Delete"),
                tr("Delete the model {0}?", model.name()),
                () -> new Span(tr("Nothing can score with it any more. Its results stay with their runs.")),
                () -> {
                    access.models().remove(access.caller(), model.name());
                    return tr("Deleted {0}.", model.name());
                },
                () -> Addresses.open(Addresses.MODELS))));
        if (model.previous() != null) {
            actions.add(Buttons.confirming(
                    tr("Roll back"),
                    tr("Make version {0} the champion again?", model.previous()),
                    () -> new Span(tr(
                            "It does all scoring from now on. Version {0} stays, and can be promoted again.",
                            model.champion())),
                    () -> tr(
                            "Version {0} is the champion.",
                            access.models()
                                    .rollBack(access.caller(), model.name())
                                    .champion()),
                    () -> {}));
        }
        if (champion.rules()) {
            actions.add(Buttons.link(
                    Glyph.BASKET,
                    tr("Read the rules"),
                    Addresses.result(champion.result().id())));
        }
        actions.addAll(ModelActions.exports(
                access, access.results().get(access.caller(), champion.result().id())));
        return actions;
    }

    private List<TableColumn<Line, ?>> columns() {
        return List.of(
                TableColumn.of(
                        tr("Version"),
                        line -> Markup.div(
                                "inline",
                                new Span(tr("Version {0}", line.version().number())),
                                line.isChampion() ? Markup.span("badge succeeded", tr("Champion")) : new Span())),
                TableColumn.text(tr("Method"), line -> line.version().result().algorithm()),
                TableColumn.text(
                        tr("Figures"),
                        line -> Stream.concat(
                                        Stream.of(Figures.headline(
                                                line.version().result().summary())),
                                        line.version().segments().stream().distinct())
                                .collect(joining(" · "))),
                TableColumn.link(
                        tr("From"),
                        line -> tr(
                                "{0}, run {1}",
                                line.version().result().task(),
                                line.version().result().id().run()),
                        line -> Addresses.result(line.version().result().id())),
                TableColumn.time(tr("Created"), line -> line.version().created()),
                TableColumn.<Line>of(tr("Actions"), this::versionActions).alignedRight(true));
    }

    private Component versionActions(Line line) {
        if (line.isChampion()) {
            return new Span();
        }
        return Markup.div(
                "actions row-actions",
                Buttons.small(Buttons.confirming(
                        tr("Remove"),
                        tr("Remove {0}?", line.reference()),
                        () -> new Span(tr("Its decisions can no longer be reproduced by this name.")),
                        () -> {
                            access.models().remove(access.caller(), line.reference());
                            return tr("Removed {0}.", line.reference());
                        },
                        () -> {})),
                Buttons.small(Buttons.changing(Buttons.button(
                        tr("Make champion"),
                        button -> Background.press(
                                button,
                                () -> access.models().promote(access.caller(), line.reference()),
                                model -> Toast.done(tr("Version {0} is the champion.", model.champion())),
                                Toast::failure)))));
    }

    private Component rest(String name) {
        String project = access.caller().project();
        return Markup.card(
                tr("From another program"),
                new Pre("POST /api/v1" + (project.equals(Projects.DEFAULT) ? "" : "/projects/" + project)
                        + Addresses.model(name) + "/score"),
                Markup.hint(
                        tr(
                                "Send a row as a JSON object, with a bearer token. Add @VERSION to the name to reproduce an old decision, and ?reasons=3 for its reasons.")));
    }
}
