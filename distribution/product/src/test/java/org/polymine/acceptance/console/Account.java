package org.polymine.acceptance.console;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import org.polymine.acceptance.Rest;
import org.polymine.acceptance.Server;
import org.polymine.engine.json.Json;

/** A local account that a test has made, with a token. */
record Account(Server server, String name, String token) {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    static Account make(Server server, String name, boolean administrator) throws Exception {
        Rest rest = new Rest(server);
        rest.post("users", Json.write(Map.of("name", name, "password", Tab.PASSWORD, "administrator", administrator)));
        return new Account(
                server,
                name,
                Contract.JSON
                        .readTree(rest.post("tokens", Json.write(Map.of("name", "tests", "owner", name))))
                        .get("secret")
                        .asText());
    }

    Account as(String role, String project) throws Exception {
        new Rest(server)
                .post(
                        "projects/" + project + "/members",
                        Json.write(Map.of("kind", "user", "name", name, "role", role)));
        return this;
    }

    /** With an empty token it sends no credentials. An edit is always of the first revision. */
    HttpResponse<String> call(String method, String path, String body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(server.url().resolve("api/v1/" + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        request.header("If-Match", "\"1\"");
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
