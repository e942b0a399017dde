package org.polymine.web.internal.console.connection;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.polymine.api.RefusedException;
import org.polymine.service.connection.ConnectionDraft;
import org.polymine.service.connection.ConnectionInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Background;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.Notice;

/** Adds or changes a connection. A stored password never comes back to the page. */
final class ConnectionForm extends Div {
    private static final long serialVersionUID = 1;

    private final TextField name;
    private final TextField url;
    private final TextField user;
    private final TextField description;
    private final PasswordField password = new PasswordField(tr("Password"));
    private final Checkbox writable = new Checkbox(tr("Allow exports through it"));
    private final Notice failure = Notice.error();
    private final Notice success = Notice.success();

    ConnectionForm(Access access, Optional<ConnectionInfo> stored, Consumer<ConnectionInfo> saved) {
        name = field(tr("Name"), stored.map(ConnectionInfo::name), tr("What tasks call it."));
        name.setReadOnly(stored.isPresent());
        url = field(
                tr("JDBC address"),
                stored.map(ConnectionInfo::url),
                tr("Such as jdbc:postgresql://HOST:5432/DATABASE"));
        user = field(tr("User"), stored.map(ConnectionInfo::user), tr("Everyone here can read what this user can."));
        description = field(tr("Description"), stored.map(ConnectionInfo::description), tr("Optional."));
        password.setHelperText(
                stored.filter(ConnectionInfo::hasPassword).isPresent()
                        ? tr("Leave empty to keep the stored one.")
                        : tr("Stored encrypted, and never shown again."));
        password.setValueChangeMode(ValueChangeMode.EAGER);
        password.getElement()
                .setAttribute("autocomplete", "new-password")
                .setPropertyMap("i18n", Map.of("reveal", tr("Show password")));
        writable.setValue(stored.filter(ConnectionInfo::writable).isPresent());
        NativeButton test = Buttons.button(
                tr("Test"),
                button -> attempt(
                        button,
                        draft -> access.connections().testDraft(access.caller(), draft),
                        product -> success.say(tr("Connected to {0}.", product))));
        NativeButton save = Buttons.primary(Buttons.button(
                tr("Save connection"),
                button -> attempt(
                        button,
                        draft -> {
                            if (stored.isEmpty()
                                    && access.connections().list(access.caller()).stream()
                                            .anyMatch(other -> other.name().equalsIgnoreCase(draft.name()))) {
                                throw new RefusedException(tr(
                                        "There is a connection called '{0}' already. Choose another name.",
                                        draft.name()));
                            }
                            return access.connections().save(access.caller(), draft);
                        },
                        connection -> {
                            password.clear();
                            saved.accept(connection);
                        })));
        addClassName("stack");
        add(
                Markup.div("field-grid", name, url, description, user, password),
                writable,
                failure,
                success,
                Markup.div("actions", test, save));
    }

    private static TextField field(String label, Optional<String> value, String help) {
        TextField field = Fields.text(label, value.orElse(""), typed -> {});
        field.setHelperText(help);
        return field;
    }

    private <T> void attempt(NativeButton button, Function<ConnectionDraft, T> work, Consumer<T> done) {
        ConnectionDraft draft = new ConnectionDraft(
                name.getValue().strip(),
                description.getValue(),
                url.getValue(),
                user.getValue(),
                password.isEmpty() ? null : password.getValue(),
                writable.getValue());
        failure.clear();
        success.clear();
        Background.press(button, () -> work.apply(draft), done, failure::say);
    }
}
