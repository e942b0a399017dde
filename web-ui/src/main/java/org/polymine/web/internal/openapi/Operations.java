package org.polymine.web.internal.openapi;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MapSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.rest.Paging;

/** Adds to an operation what JAX-RS annotations do not tell: its words, its body, its statuses and its paging. */
record Operations(Javadoc javadoc) {
    static final String PROBLEM = "Problem";
    private static final String JSON = "application/json";

    /** Such as "alert-rules" for AlertRulesResource. */
    static String tagOf(Class<?> resource) {
        return stem(resource).replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    private static String stem(Class<?> resource) {
        return resource.getSimpleName().replaceFirst("Resource$", "");
    }

    static Content content(String mediaType, Schema<?> schema) {
        return new Content().addMediaType(mediaType, new MediaType().schema(schema));
    }

    void complete(Operation operation, Method method) {
        Javadoc.Comment comment = javadoc.of(method);
        operation
                .operationId(stem(method.getDeclaringClass()) + "_" + method.getName())
                .addTagsItem(tagOf(method.getDeclaringClass()))
                .summary(comment.first())
                .description(comment.rest());
        // Swagger takes a bean with no properties, such as the paging, for a body.
        RequestBody found = operation.getRequestBody();
        operation.setRequestBody(null);
        Parameter[] parameters = method.getParameters();
        for (int index = 0; index < parameters.length; index++) {
            describe(operation, found, parameters[index], comment.parameter(index));
        }
        Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .filter(each -> Boolean.TRUE.equals(each.getExplode())
                        && each.getSchema().getItems() == null)
                .forEach(each -> each.setSchema(new MapSchema().additionalProperties(new StringSchema())));
        ApiResponse success = success(operation, method);
        if (Paging.cuts(method) || Stream.of(method.getParameterTypes()).anyMatch(Paging.class::equals)) {
            addPaging(operation, success);
        }
        operation.setResponses(new ApiResponses()
                .addApiResponse(method.getReturnType() == void.class ? "204" : "200", success)
                .addApiResponse("default", new ApiResponse().$ref(PROBLEM)));
    }

    private static void describe(Operation operation, RequestBody found, Parameter parameter, @Nullable String words) {
        QueryParam query = parameter.getAnnotation(QueryParam.class);
        PathParam path = parameter.getAnnotation(PathParam.class);
        String name = query != null ? query.value() : path != null ? path.value() : null;
        if (name != null) {
            operation.getParameters().stream()
                    .filter(each -> each.getName().equals(name) && words != null)
                    .forEach(each -> each.setDescription(words));
        } else if (parameter.getType() == InputStream.class) {
            operation.setRequestBody(new RequestBody()
                    .description(words)
                    .content(content("application/octet-stream", new BinarySchema())));
        } else if (parameter.getType().isRecord() && parameter.getAnnotations().length == 0) {
            operation.setRequestBody(new RequestBody()
                    .description(words)
                    .required(true)
                    .content(content(JSON, only(found.getContent()))));
        }
    }

    private static ApiResponse success(Operation operation, Method method) {
        if (method.getReturnType() == void.class) {
            return new ApiResponse().description("It is done.");
        } else if (method.getReturnType() == Response.class) {
            return new ApiResponse().description("The file.").content(content("*/*", new BinarySchema()));
        }
        Content found = operation.getResponses().values().iterator().next().getContent();
        String mediaType = found.keySet().stream()
                .filter(type -> !type.equals("*/*"))
                .findFirst()
                .orElse(JSON);
        return new ApiResponse()
                .description("The answer.")
                .content(content(mediaType, Schemas.exact(only(found), method.getAnnotatedReturnType())));
    }

    private static Schema<?> only(Content content) {
        return Objects.<Schema<?>>requireNonNullElse(
                content.values().iterator().next().getSchema(), new Schema<>());
    }

    private static void addPaging(Operation operation, ApiResponse success) {
        if (operation.getParameters() != null) {
            operation
                    .getParameters()
                    .removeIf(each -> List.of("offset", "limit").contains(each.getName()));
        }
        operation
                .addParametersItem(new QueryParameter()
                        .name("offset")
                        .description("How many to skip.")
                        .schema(new IntegerSchema()._default(0).minimum(BigDecimal.ZERO)))
                .addParametersItem(new QueryParameter()
                        .name("limit")
                        .description("The most to give.")
                        .schema(new IntegerSchema()
                                ._default(Paging.USUAL_LIMIT)
                                .minimum(BigDecimal.ZERO)
                                .maximum(BigDecimal.valueOf(Paging.MAX_LIMIT))));
        success.description("One page.")
                .addHeaderObject(
                        Paging.TOTAL,
                        new Header()
                                .description("How many there are in all.")
                                .schema(new IntegerSchema().format("int64")))
                .addHeaderObject(
                        "Link",
                        new Header()
                                .description("The next page as rel=\"next\", unless this is the last.")
                                .schema(new StringSchema()));
    }
}
