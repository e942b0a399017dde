package org.polymine.web.internal.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;

/** Serves the OpenAPI description that the build wrote. It is the same for every home, and so needs no token. */
final class DescriptionServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType("application/json");
        try (InputStream json = requireNonNull(DescriptionServlet.class.getResourceAsStream("/openapi.json"))) {
            // The servers' URLs gain the path prefix.
            String description = new String(json.readAllBytes(), UTF_8)
                    .replace("\"url\" : \"" + RestApi.ROOT, "\"url\" : \"" + request.getContextPath());
            response.getOutputStream().write(description.getBytes(UTF_8));
        }
    }
}
