package org.polymine.web.internal.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.polymine.web.internal.Words.key;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.service.account.SingleSignOn;

/**
 * Sends a browser to the identity provider, and takes it back. Meanwhile a cookie holds the attempt, so that strangers
 * take up no memory here.
 */
final class SingleSignOnServlet extends HttpServlet {
    static final String START = "/sign-in/oidc";
    static final String CALLBACK = START + "/callback";

    private static final long serialVersionUID = 1;
    private static final String COOKIE = "polymine-attempt";
    private static final Pattern CONTENT =
            Pattern.compile("([\\w-]{43})\\.([\\w-]{43})\\.([\\w-]{43})\\.((?:\\p{XDigit}{2})*+)");
    private static final Duration TIME_AT_PROVIDER = Duration.ofMinutes(15);

    /** Browsers drop a cookie of more than 4 KB, and proxies refuse such headers. */
    private static final int LONGEST_NEXT = 1000;

    private final transient Lobby lobby;

    SingleSignOnServlet(Lobby lobby) {
        this.lobby = lobby;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Optional<SingleSignOn> provider = lobby.accounts().singleSignOn();
        if (provider.isEmpty()) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
        } else if (request.getServletPath().equals(START)) {
            depart(provider.get(), request, response);
        } else {
            arrive(provider.get(), request, response);
        }
    }

    private URI callback() {
        return lobby.entrance().url().resolve(CALLBACK.substring(1));
    }

    private void depart(SingleSignOn provider, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String next = lobby.destination(FormPage.field(request, "next"));
        if (!lobby.letsTry(request, response, next)) {
            return;
        }
        try {
            SingleSignOn.Departure departure = provider.begin(callback(), Sessions.origin(request));
            SingleSignOn.Attempt attempt = departure.attempt();
            String wanted = next.length() > LONGEST_NEXT ? "" : HexFormat.of().formatHex(next.getBytes(UTF_8));
            response.addCookie(cookie(
                    String.join(".", attempt.state(), attempt.nonce(), attempt.verifier(), wanted), TIME_AT_PROVIDER));
            Sessions.redirect(response, departure.address().toASCIIString());
        } catch (RefusedException refusal) {
            lobby.refuse(request, response, next, refusal.getMessage());
        }
    }

    private void arrive(SingleSignOn provider, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        Optional<Matcher> kept = Stream.ofNullable(request.getCookies())
                .flatMap(Stream::of)
                .filter(cookie -> cookie.getName().equals(COOKIE))
                .map(cookie -> CONTENT.matcher(cookie.getValue()))
                .filter(Matcher::matches)
                .findFirst();
        if (kept.isEmpty()) {
            lobby.refuse(
                    request,
                    response,
                    "",
                    key("This sign-in took too long, or was begun at another address. Try again."));
            return;
        }
        Matcher parts = kept.get();
        String next = new String(HexFormat.of().parseHex(parts.group(4)), UTF_8);
        if (lobby.letsTry(request, response, next)) {
            response.addCookie(cookie("", Duration.ZERO));
            SingleSignOn.Attempt attempt = new SingleSignOn.Attempt(parts.group(1), parts.group(2), parts.group(3));
            Map<String, List<String>> answer = request.getParameterMap().entrySet().stream()
                    .collect(toMap(Map.Entry::getKey, parameter -> List.of(parameter.getValue())));
            lobby.enter(
                    request,
                    response,
                    next,
                    () -> provider.finish(callback(), attempt, answer, Sessions.origin(request)));
        }
    }

    /** Lax, since the browser comes back from another site. */
    private Cookie cookie(String content, Duration life) {
        Cookie cookie = new Cookie(COOKIE, content);
        cookie.setPath(callback().getPath());
        cookie.setMaxAge((int) life.toSeconds());
        cookie.setHttpOnly(true);
        cookie.setSecure(lobby.entrance().isSecure());
        cookie.setAttribute("SameSite", "Lax");
        return cookie;
    }
}
