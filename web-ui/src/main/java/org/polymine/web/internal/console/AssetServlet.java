package org.polymine.web.internal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.regex.Pattern;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Language;
import org.polymine.web.internal.WordBundles;

/** Serves the console's own styles, scripts and pictures, which the sign-in page needs too. */
final class AssetServlet extends HttpServlet {
    private static final long serialVersionUID = 1;
    private static final Pattern NAME = Pattern.compile("/[a-z-]+\\.(css|js|svg)");

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String name = String.valueOf(request.getPathInfo());
        if (name.equals("/translations.js")) {
            response.setContentType("text/javascript;charset=utf-8");
            response.getWriter().write("export default " + Json.write(WordBundles.all(Language.of(request))) + ";");
            return;
        }
        URL asset = NAME.matcher(name).matches() ? AssetServlet.class.getResource("/assets" + name) : null;
        if (asset == null) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
            return;
        }
        response.setContentType(getServletContext().getMimeType(name));
        response.setCharacterEncoding(UTF_8.name());
        try (InputStream content = asset.openStream()) {
            content.transferTo(response.getOutputStream());
        }
    }
}
