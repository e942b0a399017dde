package org.polymine.web.internal.console.alert;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.alert.AlertSettings;
import org.polymine.web.internal.console.widget.Fields;

/** The fields of a mail server. */
final class MailFields extends Div {
    private static final long serialVersionUID = 1;

    private final TextField host = Fields.text(tr("Host"), "", typed -> {});
    private final TextField port = Fields.text(tr("Port"), "", typed -> {});
    private final TextField from = Fields.text(tr("Sender address"), "", typed -> {});
    private final TextField user = Fields.text(tr("User"), "", typed -> {});
    private final PasswordField password = new PasswordField(tr("Password"));
    private final Select<AlertSettings.Security> security = Fields.select(
            tr("Encryption"),
            List.of(AlertSettings.Security.values()),
            way -> way == AlertSettings.Security.NONE ? tr("None") : way.name(),
            AlertSettings.Security.STARTTLS,
            chosen -> {});

    MailFields(Optional<AlertSettings.MailServer> stored) {
        host.setHelperText(tr("Leave it empty to send no mail."));
        port.setHelperText(tr("Empty is the usual one: 587, 465 or 25."));
        user.setHelperText(tr("Leave it empty if the server needs no sign-in."));
        password.setValueChangeMode(ValueChangeMode.EAGER);
        password.getElement().setAttribute("autocomplete", "new-password");
        addClassName("field-grid");
        add(host, security, port, from, user, password);
        saved(stored);
    }

    void saved(Optional<AlertSettings.MailServer> stored) {
        stored.ifPresent(server -> {
            host.setValue(server.host());
            port.setValue(Integer.toString(server.port()));
            from.setValue(server.from());
            user.setValue(server.user());
            security.setValue(server.security());
        });
        password.clear();
        password.setHelperText(
                stored.filter(AlertSettings.MailServer::hasPassword).isPresent()
                        ? tr("Leave empty to keep the stored one.")
                        : tr("Stored encrypted, and never shown again."));
    }

    /** Null where there is no host. */
    AlertSettings.@Nullable MailServer server() {
        String number = port.getValue().strip();
        if (!number.matches("[0-9]{0,5}")) {
            throw new RefusedException(tr("A port is a number from 1 to 65535."));
        }
        return host.getValue().isBlank()
                ? null
                : new AlertSettings.MailServer(
                        host.getValue(),
                        Integer.parseInt("0" + number),
                        security.getValue(),
                        user.getValue(),
                        false,
                        from.getValue());
    }

    @Nullable
    String password() {
        return password.getOptionalValue().orElse(null);
    }
}
