package org.polymine.web.internal.openapi;

import static java.util.stream.Collectors.toSet;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.jaxrs2.Reader;
import io.swagger.v3.jaxrs2.ext.AbstractOpenAPIExtension;
import io.swagger.v3.jaxrs2.ext.OpenAPIExtension;
import io.swagger.v3.jaxrs2.ext.OpenAPIExtensions;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.Paths;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.servers.ServerVariable;
import io.swagger.v3.oas.models.servers.ServerVariables;
import io.swagger.v3.oas.models.tags.Tag;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.polymine.service.project.Projects;
import org.polymine.web.internal.Problem;
import org.polymine.web.internal.rest.Paging;
import org.polymine.web.internal.rest.RestApi;

/** Has Swagger read the resources, and completes what it finds from their Javadoc and their nullness. */
public final class ApiDescription {
    private static final String BEARER = "bearer";

    private ApiDescription() {}

    /** Takes the file to write, the product's version, and the folders that hold source. */
    public static void main(String[] arguments) throws IOException {
        OpenAPI api =
                describe(new Javadoc(Stream.of(arguments).skip(2).map(Path::of).toList()));
        api.info(new Info()
                .title("Polymine")
                .version(arguments[1])
                .description("Tables, cubes, tasks, runs, schedules, alerts, models and plugins of one home."));
        io.swagger.v3.core.util.Json.pretty().writeValue(Path.of(arguments[0]).toFile(), api);
    }

    private static OpenAPI describe(Javadoc javadoc) {
        Schemas schemas = new Schemas(javadoc);
        ModelConverters.getInstance().addConverter(schemas.converter());
        IdentityHashMap<Operation, Method> methods = new IdentityHashMap<>();
        OpenAPIExtensions.getExtensions().add(0, new AbstractOpenAPIExtension() {
            @Override
            public void decorateOperation(Operation operation, Method method, Iterator<OpenAPIExtension> chain) {
                methods.put(operation, method);
            }
        });
        OpenAPI api = new Reader().read(Set.copyOf(RestApi.RESOURCES));
        methods.forEach(new Operations(javadoc)::complete);
        api.getComponents().getSchemas().remove(Paging.class.getSimpleName());
        addProblems(api.getComponents());
        schemas.complete(api.getComponents(), requestSchemas(methods.keySet()));

        Paths sorted = new Paths();
        sorted.putAll(new TreeMap<>(api.getPaths()));
        api.getComponents().setSchemas(new TreeMap<>(api.getComponents().getSchemas()));
        api.getComponents()
                .addSecuritySchemes(
                        BEARER,
                        new SecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme(BEARER)
                                .description("A personal token."));
        return api.paths(sorted)
                .addServersItem(new Server().url(RestApi.ROOT).description("In the project default."))
                .addServersItem(new Server()
                        .url(RestApi.ROOT + "/projects/{project}")
                        .description("In any project.")
                        .variables(new ServerVariables()
                                .addServerVariable("project", new ServerVariable()._default(Projects.DEFAULT))))
                .addSecurityItem(new SecurityRequirement().addList(BEARER))
                .tags(RestApi.RESOURCES.stream()
                        .map(resource -> new Tag()
                                .name(Operations.tagOf(resource))
                                .description(javadoc.of(resource).whole()))
                        .toList());
    }

    private static void addProblems(Components components) {
        ModelConverters.getInstance().readAll(Problem.class).forEach(components::addSchemas);
        components.addResponses(
                Operations.PROBLEM,
                new ApiResponse()
                        .description(
                                "400 where the request is refused, 401 without a valid token, 403 without the right, 404 for no such object, 412 where someone else has changed it, 413 for a body that is too large, and 429 for too many requests.")
                        .content(Operations.content(Problem.MEDIA_TYPE, new Schema<>().$ref(Operations.PROBLEM))));
    }

    private static Set<String> requestSchemas(Set<Operation> operations) {
        return operations.stream()
                .flatMap(operation -> Stream.ofNullable(operation.getRequestBody()))
                .flatMap(body -> body.getContent().values().stream())
                .flatMap(type -> Stream.ofNullable(type.getSchema().get$ref()))
                .map(reference -> reference.substring(Components.COMPONENTS_SCHEMAS_REF.length()))
                .collect(toSet());
    }
}
