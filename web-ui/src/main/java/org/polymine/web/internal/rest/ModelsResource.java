package org.polymine.web.internal.rest;

import com.fasterxml.jackson.databind.JsonNode;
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
import org.polymine.web.internal.Download;

/** Names models, chooses their champions, and scores rows with them. A reference is {@code NAME}, for the champion, or {@code NAME@VERSION}. */
@Path("models")
@Produces(MediaType.APPLICATION_JSON)
public final class ModelsResource {

    private final Access access;

    public ModelsResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the named models. */
    @GET
    public List<ModelInfo> list() {
        return access.models().list(access.caller());
    }

    /** Gives a model with its versions. */
    @GET
    @Path("{reference}")
    public ModelInfo get(@PathParam("reference") String name) {
        return access.models().get(access.caller(), name);
    }

    /**
     * Makes a step's model a new version.
     *
     * @param champion whether it is to do the scoring; a first version always does
     * @param segments a name for a cluster, repeated for each in order
     */
    @POST
    @Path("{reference}")
    public ModelInfo register(
            @PathParam("reference") String name,
            @QueryParam("run") @DefaultValue("") String run,
            @QueryParam("step") @DefaultValue("") String step,
            @QueryParam("champion") @DefaultValue("false") boolean champion,
            @QueryParam("segment") List<String> segments) {
        return access.models()
                .register(access.caller(), new ResultId(Arguments.count("run", run), step), name, champion, segments);
    }

    /** Makes a version the champion. */
    @POST
    @Path("{reference}/promote")
    public ModelInfo promote(@PathParam("reference") String reference) {
        return access.models().promote(access.caller(), reference);
    }

    /** Gives the title back to the champion before. */
    @POST
    @Path("{name}/rollback")
    public ModelInfo rollBack(@PathParam("name") String name) {
        return access.models().rollBack(access.caller(), name);
    }

    /** Removes a version or, given a bare name, the model. */
    @DELETE
    @Path("{reference}")
    public void remove(@PathParam("reference") String reference) {
        access.models().remove(access.caller(), reference);
    }

    /**
     * Downloads a model.
     *
     * @param format pmml or sql
     */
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

    /**
     * Scores rows. One object is answered with one object, and an array with an array under {@code rows}.
     *
     * @param reasons how many to give for each row
     * @param body a JSON object of values by column, or an array of them
     */
    @POST
    @Path("{reference}/score")
    public Object score(
            @PathParam("reference") String reference,
            @QueryParam("reasons") @DefaultValue("0") int reasons,
            InputStream body) {
        JsonNode given = JsonBodies.tree(body);
        Models.Scores scores = access.models()
                .score(
                        access.caller(),
                        reference,
                        (given.isArray() ? given.valueStream() : Stream.of(given))
                                .map(ModelsResource::cells)
                                .toList(),
                        reasons);
        if (given.isArray()) {
            return scores;
        }
        Map<String, Object> answer = new LinkedHashMap<>(scores.rows().get(0));
        answer.put("model", scores.model());
        answer.put("warnings", scores.warnings());
        return answer;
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
