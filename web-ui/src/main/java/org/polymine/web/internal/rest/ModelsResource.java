package org.polymine.web.internal.rest;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.service.model.ModelInfo;
import org.polymine.service.model.Models;
import org.polymine.service.result.ModelFormat;
import org.polymine.service.result.ResultId;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Download;
import org.polymine.web.internal.Json;

/** Names models, chooses their champions, and scores rows with them. */
@Path("models")
@Produces(MediaType.APPLICATION_JSON)
public final class ModelsResource {
    /** Numbers keep their spelling, since one may be a category. */
    private static final ObjectReader ROWS = Json.MAPPER
            .reader()
            .with(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);

    private final Access access;

    public ModelsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    @GET
    public List<ModelInfo> list() {
        return access.models().list(access.caller());
    }

    @GET
    @Path("{name}")
    public ModelInfo get(@PathParam("name") String name) {
        return access.models().get(access.caller(), name);
    }

    @POST
    @Path("{name}")
    public ModelInfo register(
            @PathParam("name") String name,
            @QueryParam("run") @DefaultValue("") String run,
            @QueryParam("step") @DefaultValue("") String step,
            @QueryParam("champion") @DefaultValue("false") String champion) {
        return access.models()
                .register(
                        access.caller(),
                        new ResultId(Arguments.count("run", run), step),
                        name,
                        Arguments.flag("champion", champion));
    }

    @POST
    @Path("{reference}/promote")
    public ModelInfo promote(@PathParam("reference") String reference) {
        return access.models().promote(access.caller(), reference);
    }

    @POST
    @Path("{name}/rollback")
    public ModelInfo rollBack(@PathParam("name") String name) {
        return access.models().rollBack(access.caller(), name);
    }

    @DELETE
    @Path("{reference}")
    public void remove(@PathParam("reference") String reference) {
        access.models().remove(access.caller(), reference);
    }

    @GET
    @Path("{reference}/export")
    @Produces(MediaType.WILDCARD)
    public Response export(
            @PathParam("reference") String reference,
            @QueryParam("as") @DefaultValue("pmml") String format,
            @Context HttpServletResponse connection) {
        ResultId result = access.models().resultOf(access.caller(), reference);
        return Bodies.attachment(Download.ofModel(access, result, ModelFormat.parse(format)), connection);
    }

    /** One object is answered with one object, and an array with an array under {@code rows}. */
    @POST
    @Path("{reference}/score")
    public Object score(
            @PathParam("reference") String reference,
            @QueryParam("reasons") @DefaultValue("0") String reasons,
            InputStream body) {
        JsonNode given = parse(Documents.read(body));
        Models.Scores scores = access.models()
                .score(
                        access.caller(),
                        reference,
                        (given.isArray() ? given.valueStream() : Stream.of(given))
                                .map(ModelsResource::cells)
                                .toList(),
                        Arguments.count("reasons", reasons));
        if (given.isArray()) {
            return scores;
        }
        Map<String, Object> answer = new LinkedHashMap<>(scores.rows().get(0));
        answer.put("model", scores.model());
        answer.put("warnings", scores.warnings());
        return answer;
    }

    private static JsonNode parse(String body) {
        try {
            return ROWS.readTree(body);
        } catch (JsonProcessingException malformed) {
            throw new RefusedException(
                    "The body is not JSON, or repeats a key"
                            + (malformed.getLocation() == null
                                    ? "."
                                    : ", near character "
                                            + malformed.getLocation().getCharOffset() + "."),
                    malformed);
        } catch (NumberFormatException vast) {
            throw new RefusedException("The body has a number that is too large.", vast);
        }
    }

    private static Map<String, String> cells(JsonNode row) {
        if (!row.isObject()) {
            throw new RefusedException(
                    "Send a row as a JSON object of its values by column, or an array of such rows.");
        }
        Map<String, String> cells = new LinkedHashMap<>();
        row.forEachEntry((column, value) -> {
            if (value.isContainerNode()) {
                throw new RefusedException("The value of '" + column + "' must be a number, a text or null.");
            }
            cells.put(column, value.isNull() ? "" : value.asText());
        });
        return cells;
    }
}
