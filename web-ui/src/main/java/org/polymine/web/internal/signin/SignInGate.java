package org.polymine.web.internal.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.SessionTrackingMode;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.ee10.servlet.SessionHandler;
import org.eclipse.jetty.http.HttpCookie;
import org.polymine.service.Polymine;
import org.polymine.web.internal.Access;

/** Keeps every page, upload and download of the console from those who have not signed in. */
public final class SignInGate implements Filter {
    /** The session attribute that holds the user's {@link Access}. */
    public static final String ACCESS = Access.class.getName();

    private static final Set<String> OPEN_SERVLETS = Set.of("/sign-in", "/sign-out", "/setup", "/assets");
    private static final Duration IDLE_LIMIT = Duration.ofHours(8);

    private SignInGate() {}

    public static void install(ServletContextHandler context, Supplier<Polymine> home, int port) {
        SessionHandler sessions = new SessionHandler();
        // Cookies do not tell ports apart, and one machine may serve several homes.
        sessions.setSessionCookie("polymine-" + port);
        sessions.setHttpOnly(true);
        sessions.setSameSite(HttpCookie.SameSite.LAX);
        sessions.setSessionTrackingModes(EnumSet.of(SessionTrackingMode.COOKIE));
        sessions.setMaxInactiveInterval((int) IDLE_LIMIT.toSeconds());
        context.setSessionHandler(sessions);

        FilterHolder gate = new FilterHolder(new SignInGate());
        gate.setAsyncSupported(true);
        context.addFilter(gate, "/*", EnumSet.of(DispatcherType.REQUEST));
        context.addServlet(new ServletHolder(new SignInServlet(home)), "/sign-in");
        context.addServlet(new ServletHolder(new SetupServlet(home)), "/setup");
        context.addServlet(new ServletHolder(new SignOutServlet()), "/sign-out");
    }

    @Override
    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        String query = requireNonNullElse(request.getQueryString(), "");
        if (request.getMethod().equals("POST") && isFromAnotherSite(request)) {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        } else if (OPEN_SERVLETS.contains(request.getServletPath()) || Sessions.isSignedIn(request)) {
            chain.doFilter(request, response);
        } else if (query.contains("v-r=heartbeat")) {
            // An open page reloads, and so comes to the sign-in, on 403 to a heartbeat and on 401 to anything else.
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        } else if (query.contains("v-r=") || request.getRequestURI().startsWith("/VAADIN/")) {
            response.sendError(HttpServletResponse.SC_UNAUTHORIZED);
        } else {
            String wanted = request.getRequestURI() + (query.isEmpty() ? "" : "?" + query);
            Sessions.redirect(
                    response, wanted.equals("/") ? "/sign-in" : "/sign-in?next=" + URLEncoder.encode(wanted, UTF_8));
        }
    }

    /** Browsers send Sec-Fetch-Site only over HTTPS and to loopback; elsewhere Origin has to do. */
    private static boolean isFromAnotherSite(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = request.getHeader("Origin");
        return origin != null && !origin.endsWith("://" + request.getHeader("Host"));
    }
}
