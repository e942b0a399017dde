package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.PreMatching;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glassfish.jersey.uri.UriComponent;
import org.polymine.service.Polymine;
import org.polymine.service.project.Projects;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Entrance;
import org.polymine.web.internal.Problem;
import org.polymine.web.internal.RateLimit;

/** Asks for a bearer token. It runs before paths are matched, so that a stranger cannot tell which exist. */
@PreMatching
final class BearerFilter implements ContainerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private static final Pattern IN_PROJECT = Pattern.compile("projects/([^/]+)/.+");

    private final Supplier<Polymine> home;
    private final RateLimit wrongTokens;

    @Context
    @SuppressWarnings("NullAway.Init") // Jersey sets it.
    private HttpServletRequest connection;

    BearerFilter(Entrance entrance) {
        home = entrance.home();
        wrongTokens = new RateLimit(entrance.settings().allowances().wrongTokensPerMinute());
    }

    /** The access that a request's token gave it. */
    static Access access(ContainerRequestContext request) {
        return (Access) request.getProperty(Access.class.getName());
    }

    static Optional<String> token(ContainerRequestContext request) {
        return Optional.ofNullable(request.getHeaderString(HttpHeaders.AUTHORIZATION))
                .filter(header -> header.regionMatches(true, 0, SCHEME, 0, SCHEME.length()))
                .map(header -> header.substring(SCHEME.length()).strip());
    }

    @Override
    public void filter(ContainerRequestContext request) {
        Polymine polymine = home.get();
        token(request)
                .flatMap(polymine.accounts()::authenticate)
                .map(caller -> caller.from(connection.getRemoteAddr()).in(enterProject(request)))
                .ifPresentOrElse(
                        caller -> request.setProperty(Access.class.getName(), new Access(polymine, caller)),
                        () -> request.abortWith(token(request).isPresent() ? refusal() : challenge()));
    }

    /** Under {@code projects/NAME/} stand all the other paths once more. */
    private static String enterProject(ContainerRequestContext request) {
        UriInfo address = request.getUriInfo();
        Matcher inside = IN_PROJECT.matcher(address.getPath(false));
        if (!inside.matches()) {
            return Projects.DEFAULT;
        }
        request.setRequestUri(
                address.getBaseUri().resolve("projects/" + inside.group(1) + "/"), address.getRequestUri());
        return UriComponent.decode(inside.group(1), UriComponent.Type.PATH_SEGMENT);
    }

    /** Good tokens from the same address go on working, so that one stale script cannot lock an office out. */
    private Response refusal() {
        OptionalLong wait = wrongTokens.excess(connection.getRemoteAddr());
        if (wait.isEmpty()) {
            return challenge();
        }
        Problem problem = Problem.of(
                Response.Status.TOO_MANY_REQUESTS.getStatusCode(),
                "The token is wrong, or has expired or been revoked, and too many such have come from this address.");
        return ProblemMapper.answer(problem)
                .header(HttpHeaders.RETRY_AFTER, wait.getAsLong())
                .build();
    }

    private static Response challenge() {
        Problem problem = Problem.of(
                Response.Status.UNAUTHORIZED.getStatusCode(),
                "Send the header 'Authorization: Bearer TOKEN' with a token that has not expired or been revoked.");
        return ProblemMapper.answer(problem)
                .header(HttpHeaders.WWW_AUTHENTICATE, "Bearer")
                .build();
    }
}
