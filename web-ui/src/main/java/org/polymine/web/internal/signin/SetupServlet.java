package org.polymine.web.internal.signin;

import static org.polymine.web.internal.Words.key;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.polymine.api.RefusedException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;

/** The page behind the one-time link, which creates the administrator and signs them in. */
final class SetupServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    private final transient Lobby lobby;

    SetupServlet(Lobby lobby) {
        this.lobby = lobby;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (lobby.accounts().isSetupToken(FormPage.field(request, "token"))) {
            form(request).send(response, HttpServletResponse.SC_OK);
        } else {
            new FormPage(request, "spent-link").send(response, HttpServletResponse.SC_FORBIDDEN);
        }
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!lobby.letsTry(request, response, "")) {
            return;
        }
        String password = FormPage.field(request, "password");
        try {
            if (!password.equals(FormPage.field(request, "repeated"))) {
                throw new RefusedException(key("The two passwords differ. Type them again."));
            }
            Caller caller = lobby.accounts()
                    .setUp(
                            FormPage.field(request, "token"),
                            FormPage.field(request, "name"),
                            password,
                            Sessions.origin(request));
            lobby.sessions().begin(request, caller);
            Sessions.redirect(response, lobby.destination(""));
        } catch (RefusedException refusal) {
            form(request).refusing(refusal.getMessage()).send(response, HttpServletResponse.SC_BAD_REQUEST);
        }
    }

    private static FormPage form(HttpServletRequest request) throws IOException {
        return new FormPage(request, "setup").keeping(request, "token", "name").asking(Accounts.MIN_PASSWORD_LENGTH);
    }
}
