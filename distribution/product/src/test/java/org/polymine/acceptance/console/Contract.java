package org.polymine.acceptance.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.polymine.acceptance.Server;

/** Calls the REST API, and holds each answer to the schema that the OpenAPI description gives for it. */
final class Contract {
    static final ObjectMapper JSON = new ObjectMapper();

    private final SchemaRegistry schemas = SchemaRegistry.withDialect(Dialects.getOpenApi30());
    private final Server server;
    private final JsonNode api;

    Contract(Server server) throws IOException {
        this.server = server;
        // With no token.
        api = JSON.readTree(server.url().resolve("api/v1/openapi.json").toURL().openStream());
        // No answer may have a key that its schema lacks.
        api.at("/components/schemas").forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
    }

    JsonNode get(String path) throws Exception {
        return call("GET", path, "");
    }

    JsonNode call(String method, String path, String body) throws Exception {
        HttpResponse<String> answer = server.call(method, path, HttpRequest.BodyPublishers.ofString(body));
        JsonNode operation = operation(method, "/" + path.replaceFirst("\\?.*", ""));
        JsonNode expected = operation.at("/responses/" + answer.statusCode());
        assertThat(expected.isMissingNode())
                .as("%s %s gave %s", method, path, answer.body())
                .isFalse();
        expected.path("headers")
                .fieldNames()
                .forEachRemaining(header -> assertThat(header.equals("Link")
                                || answer.headers().firstValue(header).isPresent())
                        .as("%s of %s", header, path)
                        .isTrue());
        JsonNode json = JSON.readTree(answer.body());
        if (answer.statusCode() != 204) {
            validate(expected.path("content").path("application/json").get("schema"), json, path);
        }
        return json;
    }

    /** Returns its detail. */
    String problem(int status, String method, String path, String body) throws Exception {
        HttpResponse<String> answer = server.call(method, path, HttpRequest.BodyPublishers.ofString(body));
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(status);
        assertThat(answer.headers().firstValue("Content-Type")).contains("application/problem+json");
        JsonNode problem = JSON.readTree(answer.body());
        validate(api.at("/components/schemas/Problem"), problem, path);
        assertThat(problem.get("status").asInt()).isEqualTo(status);
        return problem.get("detail").asText();
    }

    private void validate(JsonNode schema, JsonNode json, String path) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", api.get("components"));
        assertThat(schemas.getSchema(whole).validate(json)).as(path).isEmpty();
    }

    /** Of several that match, the one with the fewest variables. */
    private JsonNode operation(String method, String path) {
        return api.get("paths")
                .propertyStream()
                .filter(entry -> path.matches(entry.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .min(Comparator.comparing(entry ->
                        entry.getKey().chars().filter(letter -> letter == '{').count()))
                .map(entry -> entry.getValue().get(method.toLowerCase(Locale.ROOT)))
                .orElseThrow(() -> new AssertionError(method + " " + path + " is not described"));
    }

    /** The lists that take no object's name. */
    List<String> lists() {
        return api.get("paths")
                .propertyStream()
                .filter(entry -> !entry.getKey().contains("{")
                        && entry.getValue()
                                .at("/get/responses/200/content/application~1json/schema/type")
                                .asText()
                                .equals("array"))
                .map(entry -> entry.getKey().substring(1))
                .toList();
    }
}
