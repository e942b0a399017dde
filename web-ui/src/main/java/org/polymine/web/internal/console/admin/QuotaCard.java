package org.polymine.web.internal.console.admin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.textfield.TextField;
import java.util.EnumSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.Polymine;
import org.polymine.service.config.Sizes;
import org.polymine.service.project.Quota;
import org.polymine.service.project.Usage;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Facts;
import org.polymine.web.internal.console.widget.Formats;
import org.polymine.web.internal.console.widget.SmallForm;

/** What a project uses and, for administrators, its limits to set. */
final class QuotaCard extends Div {
    private static final long serialVersionUID = 1;

    private record State(Usage usage, Quota quota) {}

    QuotaCard(Access access) {
        Div figures = new Div();
        addClassName("card");
        add(new H2(tr("Use and quota")), figures, Markup.needs(Right.ADMINISTRATOR, form(access)));
        Live.follow(
                this,
                access,
                EnumSet.of(Polymine.Topic.ACCESS, Polymine.Topic.TABLES, Polymine.Topic.RUNS),
                () -> new State(
                        access.projects().usage(access.caller()),
                        access.projects().get(access.caller()).quota()),
                state -> Markup.replace(
                        figures,
                        new Facts()
                                .fact(tr("Storage"), storage(state.usage(), state.quota()))
                                .fact(
                                        tr("Running runs"),
                                        share(
                                                state.usage().running(),
                                                state.quota().running()))
                                .fact(
                                        tr("Queued runs"),
                                        share(
                                                state.usage().queued(),
                                                state.quota().queued()))));
    }

    static String storage(Usage usage, Quota quota) {
        return quota.bytes() == null
                ? Sizes.spell(usage.bytes())
                : tr("{0} of {1}", Sizes.spell(usage.bytes()), Sizes.spell(quota.bytes()));
    }

    static String share(int used, @Nullable Integer most) {
        return most == null ? Formats.count(used) : tr("{0} of {1}", used, most);
    }

    private static Component form(Access access) {
        Quota quota = access.projects().get(access.caller()).quota();
        String rounded = quota.bytes() == null ? "" : Sizes.spell(quota.bytes());
        TextField storage = new TextField(tr("Most storage"), rounded, tr("No limit"));
        TextField running =
                new TextField(tr("Most running runs"), Objects.toString(quota.running(), ""), tr("No limit"));
        TextField queued = new TextField(tr("Most queued runs"), Objects.toString(quota.queued(), ""), tr("No limit"));
        return new SmallForm(
                tr("Save quota"),
                () -> {
                    Long bytes = storage.getValue().equals(rounded) ? quota.bytes() : size(storage.getValue());
                    Quota wanted = new Quota(bytes, count(running.getValue()), count(queued.getValue()));
                    return () -> tr(
                            "Saved {0}.",
                            access.projects().setQuota(access.caller(), wanted).name());
                },
                () -> {},
                storage,
                running,
                queued);
    }

    private static @Nullable Long size(String typed) {
        return typed.isBlank()
                ? null
                : Sizes.parse(typed)
                        .orElseThrow(() ->
                                new RefusedException(tr("Give the storage with its unit, such as 500 MB or 20 GB.")));
    }

    private static @Nullable Integer count(String typed) {
        if (!typed.strip().matches("[0-9]{0,9}")) {
            throw new RefusedException(tr("Give the runs as a whole number."));
        }
        return typed.isBlank() ? null : Integer.valueOf(typed.strip());
    }
}
