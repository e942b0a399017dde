package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import java.util.Optional;
import org.polymine.service.alert.AlertSettings;
import org.polymine.web.internal.console.page.Addresses;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Frame;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.View;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** The mail server, and the webhooks that rules may call. A stored password never comes back to the page. */
@Route(value = "alerts/settings", layout = Frame.class)
public final class AlertSettingsView extends View {
    private static final long serialVersionUID = 1;

    @Override
    protected void build() {
        AlertSettings stored = access.alerts().settings(access.caller());
        header(tr("Alerts")).byline(tr("Administrators decide where alerts may go."));
        MailFields mail = new MailFields(Optional.ofNullable(stored.mail()));
        TextArea allowed = AddressLines.field(
                tr("Allowed webhooks"),
                stored.allowedWebhooks(),
                tr(
                        "One on each line. An address that ends in / allows all below it. The analysts of every project can read these."));
        TextField console = Fields.text(tr("Address of the console"), stored.consoleUrl(), typed -> {});
        console.setHelperText(tr("For the link in each message. Optional."));
        Notice failure = Notice.error();
        NativeButton save = Buttons.primary(Buttons.button(tr("Save settings"), button -> {
            String password = mail.password();
            failure.clear();
            Background.attempt(
                            () -> new AlertSettings(
                                    mail.server(), allowed.getValue().lines().toList(), console.getValue()),
                            settings -> Background.press(
                                    button,
                                    () -> access.alerts().configure(access.caller(), settings, password),
                                    saved -> {
                                        mail.saved(Optional.ofNullable(saved.mail()));
                                        Toast.done(tr("Saved the settings."));
                                    },
                                    failure::say),
                            failure::say)
                    .run();
        }));
        add(
                AlertTabs.at(Addresses.ALERT_SETTINGS),
                Markup.card(tr("Mail server"), mail),
                Markup.card(tr("Webhooks and links"), Markup.div("columns", allowed, Markup.div("form", console))),
                failure,
                Markup.div("actions", save),
                trial());
    }

    private Component trial() {
        TextField target = Fields.text(tr("E-mail address or webhook"), "", typed -> {});
        Div outcome = new Div();
        NativeButton send = Buttons.button(tr("Send a trial message"), button -> {
            String address = target.getValue();
            outcome.removeAll();
            Background.press(
                    button,
                    () -> {
                        access.alerts().sendTrial(access.caller(), address);
                        return tr("Sent a trial message to {0}.", address);
                    },
                    said -> outcome.add(Notice.success().say(said)),
                    reason -> outcome.add(Notice.error().say(reason)));
        });
        return Markup.card(tr("Try the saved settings"), Markup.div("field-row", target, send), outcome);
    }
}
