package org.polymine.web.internal.signin;

import static org.polymine.web.internal.Words.key;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.service.account.SingleSignOn;
import org.polymine.web.internal.Entrance;
import org.polymine.web.internal.RateLimit;

/** What the ways of signing in share: their page, their limit for each address, and the way on. */
record Lobby(Entrance entrance, Sessions sessions, RateLimit attempts) {
    /** A path on this server. Browsers read a second slash, or a backslash, as the start of a host name. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[!-~&&[^\\\\]]*");

    private static final int TOO_MANY_REQUESTS = 429;

    /** The service's refusals that are translated, since a reader meets them before any page. */
    static final List<String> REFUSALS = List.of(
            key("The name or the password is wrong."),
            key("Too many wrong passwords. Wait half a minute, then try again."),
            key("Too many sign-ins at once. Wait a moment, then try again."),
            key("This account is disabled. Ask an administrator."),
            key("Another account has this name already. Ask an administrator."),
            key("The directory cannot be asked just now. An administrator finds the cause in the audit log."),
            key("The identity provider has not signed you in. An administrator finds the cause in the audit log."));

    Accounts accounts() {
        return entrance.home().get().accounts();
    }

    /** The page that was wanted, if it is one of Polymine's. */
    String destination(String wanted) {
        String root = entrance.prefix() + "/";
        return LOCAL_PATH.matcher(wanted).matches() && wanted.startsWith(root) ? wanted : root;
    }

    FormPage page(HttpServletRequest request, String next) throws IOException {
        return new FormPage(request, "sign-in")
                .keeping(request, "name")
                .leadingTo(destination(next), accounts().singleSignOn().map(SingleSignOn::label));
    }

    /** Counts an attempt. Where it is one too many, answers it and returns false. */
    boolean letsTry(HttpServletRequest request, HttpServletResponse response, String next) throws IOException {
        OptionalLong wait = attempts.excess(request.getRemoteAddr());
        if (wait.isPresent()) {
            response.setHeader("Retry-After", Long.toString(wait.getAsLong()));
            page(request, next)
                    .refusing(key("Too many sign-ins from this address. Wait a minute, then try again."))
                    .send(response, TOO_MANY_REQUESTS);
        }
        return wait.isEmpty();
    }

    /** Goes on to the page that was wanted, or shows why not. */
    void enter(HttpServletRequest request, HttpServletResponse response, String next, Supplier<Caller> proof)
            throws IOException {
        try {
            sessions.begin(request, proof.get());
            Sessions.redirect(response, destination(next));
        } catch (RefusedException refusal) {
            refuse(request, response, next, refusal.getMessage());
        }
    }

    void refuse(HttpServletRequest request, HttpServletResponse response, String next, @Nullable String reason)
            throws IOException {
        page(request, next).refusing(reason).send(response, HttpServletResponse.SC_FORBIDDEN);
    }
}
