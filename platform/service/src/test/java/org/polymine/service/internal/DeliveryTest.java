package org.polymine.service.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.polymine.engine.json.Json;
import org.polymine.service.alert.AlertRuleDefinition;
import org.polymine.service.alert.AlertSettings;
import org.polymine.service.alert.DeliveryInfo;
import org.polymine.service.internal.alert.Finding;
import org.polymine.service.internal.alert.Inbox;
import org.subethamail.smtp.server.SMTPServer;

class DeliveryTest extends AutomationTestBase {
    private record Post(String path, String key, Map<?, ?> body) {}

    private final List<Post> posts = new CopyOnWriteArrayList<>();
    private final List<byte[]> mails = new CopyOnWriteArrayList<>();
    private volatile int status;
    private HttpServer web;
    private SMTPServer smtp;
    private String site;

    @BeforeEach
    void listen() throws IOException {
        posts.clear();
        mails.clear();
        status = 204;
        web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site = "http://127.0.0.1:" + web.getAddress().getPort();
        web.createContext("/", exchange -> {
            posts.add(new Post(
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders().getFirst("Idempotency-Key"),
                    Json.read(new String(exchange.getRequestBody().readAllBytes(), UTF_8), Map.class)));
            exchange.getResponseHeaders().add("Location", site + "/elsewhere");
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        web.start();
        smtp = SMTPServer.port(0)
                .bindAddress(InetAddress.getLoopbackAddress())
                .hostName("localhost")
                .messageHandler((context, from, to, data) -> mails.add(data))
                .build();
        smtp.start();
    }

    @AfterEach
    void stop() {
        web.stop(0);
        smtp.stop();
    }

    private AlertSettings configure(String settings, String password) {
        return automation.alerts.configure(OWNER, json("{" + settings + "}", AlertSettings.class), password);
    }

    private String mail(String more) {
        return "'mail': {'host': '127.0.0.1', 'port': " + smtp.getPortAllocated() + ", 'from': 'polymine@example.com', "
                + more + "}";
    }

    private void allow(String entry) {
        configure("'allowedWebhooks': ['" + entry + "']", null);
    }

    private void rule(String name, String addresses) {
        automation.alertRules.save(
                OWNER,
                json(
                        "{'name': '" + name + "', 'when': {'kind': 'failure'}, " + addresses + "}",
                        AlertRuleDefinition.class));
    }

    private void raise(String task, String title) {
        storage()
                .metadata()
                .run(metadata -> new Inbox(metadata, now)
                        .raiseFailure(task, new Finding(title, "<b>é</b>\n.\nend", Set.of("same"), 7L)));
    }

    private DeliveryInfo delivery() {
        return unread().get(0).deliveries().get(0);
    }

    @Test
    void aWebhookIsRetriedAcrossARestartUnderOneIdAndThenLeftAlone() throws IOException {
        allow(site + "/hooks/");
        rule("hook", "'webhooks': ['" + site + "/hooks/a?team=1']");
        rule("same hook", "'webhooks': ['" + site + "/hooks/a?team=1']");
        raise("retried", "A \"title\"");
        status = 503;
        assertThat(automation.courier.round()).contains(now.plusSeconds(60));
        assertThat(delivery().note()).contains("status 503");

        restart();
        status = 200;
        automation.courier.round();
        assertThat(posts).hasSize(1);
        now = now.plusSeconds(60);
        raise("retried", "The same again");
        automation.courier.round();
        automation.alerts.resend(OWNER, unread().get(0).id());
        assertThat(automation.courier.round()).isEmpty();

        assertThat(posts).hasSize(2).containsOnly(posts.get(0));
        Post post = posts.get(0);
        assertThat(List.of(
                        post.path(),
                        post.body().get("id"),
                        post.body().get("title"),
                        post.body().get("kind"),
                        post.body().get("run")))
                .isEqualTo(List.of("/hooks/a?team=1", post.key(), "A \"title\"", "failure", 7L));
        assertThat(delivery().state()).isEqualTo(DeliveryInfo.State.SENT);
    }

    @Test
    void aRedirectIsNotFollowedAndTheAttemptsEnd() {
        allow(site);
        rule("hook", "'webhooks': ['" + site + "/moved']");
        raise("redirected", "Moved");
        status = 307;
        Instant raised = now;
        for (Optional<Instant> next = automation.courier.round(); next.isPresent(); next = automation.courier.round()) {
            now = next.get();
        }
        assertThat(posts).hasSize(8).map(Post::path).containsOnly("/moved");
        assertThat(Duration.between(raised, now)).hasDays(1);
        assertThat(delivery().state()).isEqualTo(DeliveryInfo.State.FAILED);

        status = 200;
        automation.alerts.resend(OWNER, unread().get(0).id());
        automation.courier.round();
        assertThat(delivery().state()).isEqualTo(DeliveryInfo.State.SENT);
    }

    @Test
    void aWebhookThatIsNotAllowedGetsNothing() {
        configure("", null);
        assertThatThrownBy(() -> rule("hook", "'webhooks': ['" + site + "/a']")).hasMessageContaining("not allowed");

        configure("'allowedWebhooks': ['" + site + "/hooks/', '" + site + "/exact']", null);
        for (String target : List.of(
                site + "/hooksy",
                site + "/exact/more",
                site + "/hooks/../other",
                site + "/hooks/%2E%2e/other",
                site + "/hooks/..;/other",
                site + "/other?/hooks/",
                site.replace("//", "//user@") + "/hooks/",
                site.replace("127.0.0.1", "localhost") + "/hooks/",
                site.replace("http", "https") + "/hooks/",
                "http://127.0.0.1:" + smtp.getPortAllocated() + "/hooks/")) {
            assertThatThrownBy(() -> automation.alerts.sendTrial(OWNER, target), target)
                    .hasMessageMatching(".*is not (allowed|a plain address).*");
        }

        rule("hook", "'webhooks': ['" + site + "/exact']");
        raise("withdrawn", "Withdrawn");
        configure("", null);
        automation.courier.round();
        assertThat(delivery().note()).contains("not allowed");
        assertThat(posts).isEmpty();

        allow(site + "/exact");
        automation.alerts.resend(OWNER, unread().get(0).id());
        automation.courier.round();
        assertThat(posts).hasSize(1);
    }

    @Test
    void aMailKeepsUsersTextAsText() throws Exception {
        configure(mail("'security': 'none'") + ", 'consoleUrl': 'https://mining.example.com/'", null);
        assertThatThrownBy(() -> rule("mail", "'emails': ['a@example.com, b@example.com']"))
                .hasMessageContaining("not one plain e-mail address");
        rule("mail", "'emails': [' team@example.com ']");
        raise("mailed", "고객\r\nBcc: other@example.com");
        automation.courier.round();

        assertThat(mails).hasSize(1);
        MimeMessage mail = new MimeMessage(null, new ByteArrayInputStream(mails.get(0)));
        assertThat(mail.getSubject()).isEqualTo("[Polymine] 고객 Bcc: other@example.com");
        assertThat(mail.getAllRecipients()).extracting(Object::toString).containsExactly("team@example.com");
        assertThat(mail.getContentType()).startsWith("text/plain");
        assertThat(((String) mail.getContent()).lines())
                .containsSubsequence(
                        "<b>é</b>",
                        ".",
                        "end",
                        "https://mining.example.com/alerts/" + unread().get(0).id());
    }

    @Test
    void aPasswordIsNeverShownSentInTheClearOrSentElsewhere() {
        assertThatThrownBy(() -> configure(mail("'security': 'none', 'user': 'me'"), "s3cret"))
                .hasMessageContaining("never sent unencrypted");
        configure(mail("'user': 'me'"), "s3cret");
        assertThat(configure(mail("'user': 'me'"), null).mail().hasPassword()).isTrue();
        assertThat(storage()
                        .metadata()
                        .<String>call(metadata -> metadata.deliveries().settings()))
                .contains("sealedPassword")
                .doesNotContain("s3cret");
        assertThatThrownBy(() -> configure(mail("'user': 'me'").replace("127.0.0.1", "localhost"), null))
                .hasMessageContaining("Enter the password");

        assertThatThrownBy(() -> automation.alerts.sendTrial(OWNER, "team@example.com"))
                .hasMessageContaining("STARTTLS is required");
        assertThat(mails).isEmpty();
    }
}
