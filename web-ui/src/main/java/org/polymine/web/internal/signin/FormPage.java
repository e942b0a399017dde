package org.polymine.web.internal.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.Language;

/** One section of {@code door.html}, filled in through the DOM so that what was typed stays text. */
final class FormPage {
    private final Document document;

    private final Language language;

    FormPage(HttpServletRequest request, String section) throws IOException {
        language = Language.of(request);
        try (InputStream html = requireNonNull(FormPage.class.getResourceAsStream("door.html"))) {
            document = Jsoup.parse(html, UTF_8.name(), "");
        }
        document.select("section").not("#" + section).remove();
        document.select("base").attr("href", request.getContextPath() + "/");
        translate();
        document.title(document.select("h1").text() + " · Polymine");
    }

    /** Each text of the page is a key, but for those in code and the product's name. */
    private void translate() {
        document.select("html").attr("lang", language.tag());
        document.select("section *:not(code)").textNodes().stream()
                .filter(text -> !text.isBlank())
                .forEach(text -> text.text(say(text.text().strip())));
        Elements list = document.select("select").attr("aria-label", say(key("Language")));
        for (Language each : Language.values()) {
            list.forEach(select -> select.appendElement("option")
                    .val(each.tag())
                    .attr("lang", each.tag())
                    .attr("selected", each == language)
                    .text(each.ownName()));
        }
    }

    private String say(String english, Object... values) {
        return language.speaking(() -> tr(english, values));
    }

    static String field(HttpServletRequest request, String name) {
        return requireNonNullElse(request.getParameter(name), "");
    }

    FormPage keeping(HttpServletRequest request, String... fields) {
        for (String name : fields) {
            document.select("input[name=" + name + "]").val(field(request, name));
        }
        return this;
    }

    /** The way to a provider is a link, since the content policy lets no form lead to another origin. */
    FormPage leadingTo(String next, Optional<String> provider) {
        document.select("input[name=next]").val(next);
        if (provider.isEmpty()) {
            document.select(".elsewhere").remove();
        }
        provider.ifPresent(label -> document.select(".elsewhere a")
                .attr("href", SingleSignOnServlet.START.substring(1) + "?next=" + URLEncoder.encode(next, UTF_8))
                .forEach(link -> link.text(say(key("Sign in with {0}"), label))));
        return this;
    }

    FormPage asking(int passwordLength) {
        document.select("input[type=password]").attr("minlength", Integer.toString(passwordLength));
        document.select("#password-hint")
                .forEach(hint -> hint.text(say(key("At least {0} characters."), passwordLength)));
        return this;
    }

    /** The reasons that the bundles know, such as a wrong password, are translated. */
    FormPage refusing(@Nullable String reason) {
        document.select("[role=alert]")
                .forEach(alert -> alert.text(say(String.valueOf(reason))).removeAttr("hidden"));
        return this;
    }

    void send(HttpServletResponse response, int status) throws IOException {
        response.setStatus(status);
        response.setContentType("text/html;charset=utf-8");
        response.getWriter().write(document.outerHtml());
    }
}
