package org.polymine.web.internal.console.model;

import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.router.Route;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine;
import org.polymine.service.model.ModelInfo;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.EmptyState;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.Listing;
import org.polymine.web.internal.console.widget.TableColumn;

/** Lists the named models. */
@Route(value = "models", layout = Frame.class)
public final class ModelsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        header(tr("Models"))
                .byline(tr("A named model has versions. One of them, the champion, does its scoring."))
                .actions(Buttons.primary(Buttons.link(Glyph.COMPARE, tr("New contest"), Addresses.CONTEST)));
        Listing<ModelInfo> models = new Listing<>(
                "model",
                new EmptyState(
                        Glyph.MODEL,
                        tr("No named models yet"),
                        tr("Let all methods compete on a table, or open any result that holds a model, and name it."),
                        Markup.link(Addresses.CONTEST, tr("Hold a contest"))),
                List.of(
                        TableColumn.link(tr("Name"), ModelInfo::name, model -> Addresses.model(model.name())),
                        TableColumn.text(
                                tr("Predicts"),
                                model -> champion(model).rules()
                                        ? tr("items, by association rules")
                                        : requireNonNullElse(champion(model).target(), "")),
                        TableColumn.text(
                                tr("Champion"),
                                model -> tr(
                                        "Version {0}, {1}",
                                        model.champion(),
                                        champion(model).result().algorithm())),
                        TableColumn.number(
                                tr("Versions"),
                                model -> Formats.count(model.versions().size())),
                        TableColumn.time(
                                tr("Latest"), model -> model.versions().get(0).created())));
        add(models);
        Live.follow(
                models,
                access,
                EnumSet.of(Polymine.Topic.MODELS),
                () -> access.models().list(access.caller()),
                models::show);
    }

    private static ModelInfo.Version champion(ModelInfo model) {
        return model.version(model.champion());
    }
}
