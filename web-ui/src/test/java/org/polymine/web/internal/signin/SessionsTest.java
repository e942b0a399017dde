package org.polymine.web.internal.signin;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Proxy;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.polymine.service.Polymine;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;
import org.polymine.web.Given;
import org.polymine.web.internal.Entrance;

/** The sign-in pages on Jetty, with a clock that the test moves, and accounts that let anyone in. */
class SessionsTest {
    private final Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    private final HttpClient browser =
            HttpClient.newBuilder().cookieHandler(new CookieManager()).build();
    private final AtomicLong nanoTime = new AtomicLong();

    private static final class Page extends HttpServlet {
        private static final long serialVersionUID = 1;

        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) {
            response.setStatus(HttpServletResponse.SC_OK);
        }
    }

    private void start(String limit) throws Exception {
        Object both = Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Polymine.class, Accounts.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "accounts" -> self;
                    case "signIn" -> new Caller("analyst");
                    case "holds" -> true;
                    default -> Optional.empty();
                });
        Entrance entrance = new Entrance(
                () -> (Polymine) both,
                Given.settings("path-prefix=/mining", limit),
                URI.create("http://localhost/mining/"),
                1);
        ServletContextHandler context = new ServletContextHandler("/mining");
        SignInGate.install(context, entrance, new Sessions(entrance, session -> {}, nanoTime::get));
        context.addServlet(new ServletHolder(new Page()), "/*");
        server.setHandler(context);
        server.start();
    }

    @AfterEach
    void stop() throws Exception {
        server.stop();
    }

    private HttpResponse<String> signIn(String next) throws Exception {
        return browser.send(
                HttpRequest.newBuilder(server.getURI().resolve("/mining/sign-in?next=" + next))
                        .POST(HttpRequest.BodyPublishers.noBody())
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> after(int hours, String address) throws Exception {
        nanoTime.addAndGet(Duration.ofHours(hours).toNanos());
        return browser.send(
                HttpRequest.newBuilder(server.getURI().resolve("/mining/" + address))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void anOpenPageAloneKeepsNobodySignedIn() throws Exception {
        start("session-idle-limit=3h");
        signIn("");
        assertThat(after(2, "?v-r=uidl").body()).isEmpty();
        assertThat(after(2, "?v-r=heartbeat").statusCode()).isEqualTo(200);
        assertThat(after(2, "?v-r=uidl").body()).contains("sessionExpired");
    }

    @Test
    void noWorkOutlastsTheTimeLimit() throws Exception {
        start("session-time-limit=5h");
        signIn("");
        assertThat(after(4, "data").statusCode()).isEqualTo(200);
        assertThat(after(1, "data").statusCode()).isEqualTo(303);
        assertThat(signIn("/mining/data%3Fproject=x").headers().firstValue("Location"))
                .contains("/mining/data?project=x");
        assertThat(after(4, "data").statusCode()).isEqualTo(200);
    }

    @Test
    void anAddressGetsSoManyTries() throws Exception {
        start("sign-ins-per-minute=1");
        assertThat(signIn("/elsewhere").headers().firstValue("Location")).contains("/mining/");
        HttpResponse<String> again = signIn("");
        assertThat(again.statusCode()).isEqualTo(429);
        assertThat(again.headers().firstValue("Retry-After")).isPresent();
        assertThat(again.body()).contains("Too many sign-ins from this address");
    }
}
