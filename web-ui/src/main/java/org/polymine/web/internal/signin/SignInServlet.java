package org.polymine.web.internal.signin;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.polymine.service.account.Accounts;

/** Asks for a name and password, and then goes on to the page that was wanted. */
final class SignInServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    private final transient Lobby lobby;

    SignInServlet(Lobby lobby) {
        this.lobby = lobby;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String next = FormPage.field(request, "next");
        Accounts accounts = lobby.accounts();
        if (lobby.sessions().isSignedIn(request)) {
            Sessions.redirect(response, lobby.destination(next));
        } else if (accounts.setupToken().isPresent()
                && !accounts.hasDirectory()
                && accounts.singleSignOn().isEmpty()) {
            new FormPage(request, "no-administrator").send(response, HttpServletResponse.SC_OK);
        } else {
            lobby.page(request, next).send(response, HttpServletResponse.SC_OK);
        }
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String next = FormPage.field(request, "next");
        if (lobby.letsTry(request, response, next)) {
            lobby.enter(
                    request,
                    response,
                    next,
                    () -> lobby.accounts()
                            .signIn(
                                    FormPage.field(request, "name"),
                                    FormPage.field(request, "password"),
                                    Sessions.origin(request)));
        }
    }
}
