package org.polymine.web.internal.console.result;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.result.ModelFormat;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultId;
import org.polymine.service.result.ResultInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Glyph;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** What can be done with a result's model: naming it, exporting it and, for association rules, using them on a table. */
public final class ModelActions {
    private ModelActions() {}

    /** None for a form that cannot be exported. */
    public static List<Component> exports(Access access, ResultDetails result) {
        return Stream.of(ModelFormat.values())
                .filter(format -> result.exportable() || (result.hasUsableRules() && format == ModelFormat.PMML))
                .<Component>map(format -> Buttons.download(
                        format.name(),
                        () -> Download.ofModel(access, result.info().id(), format)))
                .toList();
    }

    static Component naming(Access access, ResultId id, String title) {
        return Buttons.primary(Buttons.changing(Buttons.button(
                Glyph.MODEL,
                title,
                button -> dialog(access, id, title, List::of).open())));
    }

    static Component namingSegments(Access access, ResultDetails result) {
        return Buttons.primary(Buttons.changing(Buttons.button(
                Glyph.MODEL,
                tr("Name the segments"),
                button -> Background.press(
                        button,
                        () -> ClusterProfiles.read(access, result),
                        profiles -> {
                            List<TextField> names = profiles.nameFields();
                            Dialog dialog = dialog(
                                    access,
                                    result.info().id(),
                                    tr("Name the segments"),
                                    () -> names.stream()
                                            .map(field -> field.getOptionalValue()
                                                    .filter(name -> !name.isBlank())
                                                    .orElse(field.getPlaceholder()))
                                            .toList(),
                                    Markup.hint(
                                            tr(
                                                    "The names are kept with a new version of a named model, whose scores then carry them. Clusters of one name make one segment.")),
                                    Markup.div("field-grid", names.toArray(Component[]::new)));
                            dialog.setWidth("760px");
                            dialog.open();
                        },
                        Toast::failure))));
    }

    static Component using(Access access, ResultInfo result, RuleSetUse use) {
        return Buttons.changing(Buttons.button(
                tr(use.title), button -> dialog(access, result, use).open()));
    }

    /** A task can refer to rules only by name, so those that have none get one here. */
    private static Dialog dialog(Access access, ResultInfo result, RuleSetUse use) {
        TextField name =
                Fields.text(tr("Name for these rules"), "rules-" + result.id().run(), typed -> {});
        name.setHelperText(tr("They are kept under Models. A name that is in use gets a new version."));
        name.setVisible(
                versionOf(access.models().list(access.caller()), result.id()).isEmpty());
        Supplier<String> reference = () -> versionOf(access.models().list(access.caller()), result.id())
                .or(() -> versionOf(
                        List.of(access.models()
                                .register(
                                        access.caller(),
                                        result.id(),
                                        name.getValue().strip(),
                                        false,
                                        List.of())),
                        result.id()))
                .orElseThrow();
        Dialog dialog = new Dialog();
        dialog.add(use.form(access, reference, dialog::close, name));
        dialog.setHeaderTitle(tr(use.title));
        dialog.getHeader().add(Buttons.small(Buttons.button(tr("Cancel"), button -> dialog.close())));
        dialog.setWidth("440px");
        return dialog;
    }

    private static Optional<String> versionOf(List<ModelInfo> models, ResultId id) {
        return models.stream()
                .flatMap(model -> model.versions().stream()
                        .filter(version -> version.result().id().equals(id))
                        .map(version -> model.name() + "@" + version.number()))
                .findFirst();
    }

    private static Dialog dialog(
            Access access, ResultId id, String title, Supplier<List<String>> segments, Component... first) {
        List<ModelInfo> models = access.models().list(access.caller());
        // Naming the segments of a model that has a name already is meant to take its place.
        String own = first.length == 0
                ? ""
                : versionOf(models, id)
                        .map(version -> version.replaceFirst("@.*", ""))
                        .orElse("");
        TextField name = Fields.text(tr("Model name"), own, typed -> {});
        List<String> taken = models.stream().limit(10).map(ModelInfo::name).toList();
        name.setHelperText(
                taken.isEmpty()
                        ? tr("Letters, digits, _ and -.")
                        : tr("A name that is in use gets a new version: {0}.", String.join(", ", taken)));
        name.setAutofocus(first.length == 0);
        Checkbox champion = new Checkbox(tr("Make it the champion"), first.length > 0);
        champion.setHelperText(
                tr("The champion scores wherever no version is named. A first version is champion in any case."));
        Notice problem = Notice.error();
        Div form = Markup.div("stack", first);
        form.add(name, champion, problem);
        Dialog dialog = new Dialog(form);
        dialog.setHeaderTitle(title);
        dialog.setWidth("440px");
        dialog.getFooter()
                .add(
                        Buttons.button(tr("Cancel"), button -> dialog.close()),
                        Buttons.primary(Buttons.button(
                                tr("Save"),
                                button -> Background.press(
                                        button,
                                        () -> access.models()
                                                .register(
                                                        access.caller(),
                                                        id,
                                                        name.getValue().strip(),
                                                        champion.getValue(),
                                                        segments.get()),
                                        model -> {
                                            dialog.close();
                                            Addresses.open(Addresses.model(model.name()));
                                        },
                                        problem::say))));
        return dialog;
    }
}
