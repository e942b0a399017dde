package org.polymine.web.internal.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** One section of {@code door.html}, filled in through the DOM so that what was typed stays text. */
final class FormPage {
    private final Document document;

    FormPage(String section) throws IOException {
        try (InputStream html = requireNonNull(FormPage.class.getResourceAsStream("door.html"))) {
            document = Jsoup.parse(html, UTF_8.name(), "");
        }
        document.select("section").not("#" + section).remove();
        document.title(document.select("h1").text() + " · Polymine");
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

    FormPage asking(int passwordLength) {
        document.select("input[type=password]").attr("minlength", Integer.toString(passwordLength));
        document.select("#password-hint").forEach(hint -> hint.text("At least " + passwordLength + " characters."));
        return this;
    }

    FormPage refusing(@Nullable String reason) {
        document.select("[role=alert]")
                .forEach(alert -> alert.text(String.valueOf(reason)).removeAttr("hidden"));
        return this;
    }

    void send(HttpServletResponse response, int status) throws IOException {
        response.setStatus(status);
        response.setContentType("text/html;charset=utf-8");
        response.getWriter().write(document.outerHtml());
    }
}
