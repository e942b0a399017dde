package org.polymine.web.internal.signin;

import static org.polymine.web.internal.Words.key;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.polymine.api.RefusedException;
import org.polymine.service.Polymine;
import org.polymine.service.account.Caller;
import org.polymine.web.internal.Access;

/** Asks for a name and password, and then goes on to the page that was wanted. */
final class SignInServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    /** A path on this server. Browsers read a second slash, or a backslash, as the start of a host name. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[!-~&&[^\\\\]]*");

    /** The service's refusals that are translated, since a reader meets them before any page. */
    static final List<String> REFUSALS = List.of(
            key("The name or the password is wrong."),
            key("Too many wrong passwords. Wait half a minute, then try again."));

    private final transient Supplier<Polymine> home;

    SignInServlet(Supplier<Polymine> home) {
        this.home = home;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (Sessions.isSignedIn(request)) {
            Sessions.redirect(response, next(request));
        } else if (home.get().accounts().setupToken().isPresent()) {
            new FormPage(request, "no-administrator").send(response, HttpServletResponse.SC_OK);
        } else {
            new FormPage(request, "sign-in").keeping(request, "next").send(response, HttpServletResponse.SC_OK);
        }
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Polymine polymine = home.get();
        try {
            Caller caller = polymine.accounts()
                    .signIn(
                            FormPage.field(request, "name"),
                            FormPage.field(request, "password"),
                            request.getRemoteAddr());
            Sessions.begin(request, new Access(polymine, caller));
            Sessions.redirect(response, next(request));
        } catch (RefusedException refusal) {
            new FormPage(request, "sign-in")
                    .keeping(request, "next", "name")
                    .refusing(refusal.getMessage())
                    .send(response, HttpServletResponse.SC_FORBIDDEN);
        }
    }

    private static String next(HttpServletRequest request) {
        String wanted = FormPage.field(request, "next");
        return LOCAL_PATH.matcher(wanted).matches() ? wanted : "/";
    }
}
