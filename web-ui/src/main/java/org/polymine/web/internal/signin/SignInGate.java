package org.polymine.web.internal.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.vaadin.flow.server.VaadinService;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.SessionTrackingMode;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.ee10.servlet.SessionHandler;
import org.eclipse.jetty.http.HttpCookie;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Chore;
import org.polymine.web.internal.Entrance;
import org.polymine.web.internal.RateLimit;

/** Keeps every page, upload and download of the console from those who have not signed in. */
public final class SignInGate implements Filter {
    /** The session attribute that holds the user's {@link Access}. */
    public static final String ACCESS = Access.class.getName();

    private static final Set<String> OPEN_SERVLETS = Set.of(
            "/sign-in", SingleSignOnServlet.START, SingleSignOnServlet.CALLBACK, "/sign-out", "/setup", "/assets");

    /** What an open page sends by itself. */
    private static final Pattern NOT_THE_USER = Pattern.compile("v-r=(heartbeat|push)");

    private final Sessions sessions;

    private SignInGate(Sessions sessions) {
        this.sessions = sessions;
    }

    /** {@code sendPagesAway} has the open pages of a session that has ended load again, and so come to the sign-in. */
    public static void install(ServletContextHandler context, Entrance entrance, Consumer<HttpSession> sendPagesAway) {
        install(context, entrance, new Sessions(entrance, sendPagesAway, System::nanoTime));
    }

    static void install(ServletContextHandler context, Entrance entrance, Sessions sessions) {
        SessionHandler cookies = new SessionHandler();
        // Cookies do not tell ports apart, and one machine may serve several homes.
        cookies.setSessionCookie("polymine-" + entrance.port());
        cookies.setHttpOnly(true);
        cookies.setSecureCookies(entrance.isSecure());
        cookies.setSameSite(HttpCookie.SameSite.LAX);
        cookies.setSessionTrackingModes(EnumSet.of(SessionTrackingMode.COOKIE));
        context.setSessionHandler(cookies);

        context.addBean(new Chore("polymine-sessions", Duration.ofSeconds(1), sessions::sweep));
        FilterHolder gate = new FilterHolder(new SignInGate(sessions));
        gate.setAsyncSupported(true);
        context.addFilter(gate, "/*", EnumSet.of(DispatcherType.REQUEST));

        Lobby lobby = new Lobby(
                entrance,
                sessions,
                new RateLimit(entrance.settings().allowances().signInsPerMinute()));
        context.addServlet(new ServletHolder(new SignInServlet(lobby)), "/sign-in");
        context.addServlet(new ServletHolder(new SetupServlet(lobby)), "/setup");
        context.addServlet(new ServletHolder(new SignOutServlet(sessions)), "/sign-out");
        ServletHolder singleSignOn = new ServletHolder(new SingleSignOnServlet(lobby));
        context.addServlet(singleSignOn, SingleSignOnServlet.START);
        context.addServlet(singleSignOn, SingleSignOnServlet.CALLBACK);
    }

    @Override
    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        String query = requireNonNullElse(request.getQueryString(), "");
        String root = request.getContextPath() + "/";
        if (OPEN_SERVLETS.contains(request.getServletPath())) {
            chain.doFilter(request, response);
        } else if (sessions.isSignedIn(request)) {
            if (!NOT_THE_USER.matcher(query).find()) {
                sessions.touch(request);
            }
            chain.doFilter(request, response);
        } else if (query.contains("v-r=uidl")) {
            // An open page reloads, and so comes to the sign-in, on this and on 403 to a heartbeat. On 401 it only
            // stops.
            response.setContentType("application/json");
            response.getWriter().write(VaadinService.createSessionExpiredJSON(false));
        } else if (query.contains("v-r=heartbeat")) {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        } else if (query.contains("v-r=") || request.getRequestURI().startsWith(root + "VAADIN/")) {
            response.sendError(HttpServletResponse.SC_UNAUTHORIZED);
        } else {
            String wanted = request.getRequestURI() + (query.isEmpty() ? "" : "?" + query);
            Sessions.redirect(
                    response,
                    root + "sign-in" + (wanted.equals(root) ? "" : "?next=" + URLEncoder.encode(wanted, UTF_8)));
        }
    }
}
