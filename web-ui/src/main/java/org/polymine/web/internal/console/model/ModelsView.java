package org.polymine.web.internal.console.model;

import static java.util.Objects.requireNonNullElse;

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
        header("Models")
                .byline("A named model has versions. One of them, the champion, does its scoring.")
                .actions(Buttons.primary(Buttons.link(Glyph.COMPARE, "New contest", Addresses.CONTEST)));
        Listing<ModelInfo> models = new Listing<>(
                "model",
                new EmptyState(
                        Glyph.MODEL,
                        "No named models yet",
                        "Let all methods compete on a table, or open any result that holds a model, and name it.",
                        Markup.link(Addresses.CONTEST, "Hold a contest")),
                List.of(
                        TableColumn.link("Name", ModelInfo::name, model -> Addresses.model(model.name())),
                        TableColumn.text(
                                "Predicts",
                                model -> champion(model).rules()
                                        ? "items, by association rules"
                                        : requireNonNullElse(champion(model).target(), "")),
                        TableColumn.text(
                                "Champion",
                                model -> "Version " + model.champion() + ", "
                                        + champion(model).result().algorithm()),
                        TableColumn.number(
                                "Versions",
                                model -> Formats.count(model.versions().size())),
                        TableColumn.time(
                                "Latest", model -> model.versions().get(0).created())));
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
