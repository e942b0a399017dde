package org.polymine.web.internal.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Reads back the description that the build wrote. */
class ApiDescriptionTest {
    private static SwaggerParseResult parsed;
    private static OpenAPI api;
    private static List<Operation> operations;

    @BeforeAll
    static void parse() throws IOException {
        try (InputStream json = ApiDescriptionTest.class.getResourceAsStream("/openapi.json")) {
            parsed = new OpenAPIV3Parser().readContents(new String(json.readAllBytes(), UTF_8));
        }
        api = parsed.getOpenAPI();
        operations = api.getPaths().values().stream()
                .flatMap(path -> path.readOperations().stream())
                .toList();
    }

    @Test
    void itIsValid() {
        assertThat(parsed.getMessages()).isEmpty();
        assertThat(operations)
                .extracting(Operation::getOperationId)
                .doesNotContainNull()
                .doesNotHaveDuplicates();
        assertThat(api.getPaths().keySet().stream().map(path -> path.replaceAll("\\{\\w+}", "{}")))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyOperationSaysWhatItDoesAndTakes() {
        assertThat(operations).hasSizeGreaterThan(80);
        assertThat(operations.stream()
                        .filter(operation -> operation.getSummary() == null)
                        .map(Operation::getOperationId))
                .as("without a Javadoc sentence")
                .isEmpty();
        assertThat(operations.stream()
                        .filter(operation -> operation.getRequestBody() != null
                                && operation.getRequestBody().getDescription() == null
                                && !operation.getRequestBody().getContent().containsKey("application/json"))
                        .map(Operation::getOperationId))
                .as("without an @param for the body")
                .isEmpty();
    }

    @Test
    void schemasFollowTheJson() {
        Schema<?> run = api.getComponents().getSchemas().get("RunInfo");
        assertThat(run.getProperties().get("state").getEnum())
                .isEqualTo(List.of("queued", "running", "succeeded", "failed", "cancelled"));
        assertThat(run.getProperties().get("ended"))
                .returns("date-time", Schema::getFormat)
                .returns(true, Schema::getNullable);
        assertThat(run.getProperties().get("queued").getNullable()).isNull();
        assertThat(api.getComponents().getSchemas().get("TokensWanted").getRequired())
                .isEqualTo(List.of("name"));
    }
}
