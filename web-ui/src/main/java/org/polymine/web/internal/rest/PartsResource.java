package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultId;
import org.polymine.service.rule.RuleCounts;
import org.polymine.service.rule.RulePlot;
import org.polymine.service.table.ExportFormat;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Download;

/** Reads one part of a result, whole or through a filter. */
@Path("runs/{id}/results/{step}/parts/{part}")
@Produces(MediaType.APPLICATION_JSON)
public final class PartsResource {
    private final Access access;
    private final ResultId id;
    private final String part;
    private final Map<String, List<String>> parameters;

    public record Page(List<String> columns, List<List<@Nullable Object>> rows, long total) {}

    public PartsResource(
            @Context ContainerRequestContext request,
            @PathParam("id") long run,
            @PathParam("step") String step,
            @PathParam("part") String part) {
        this.access = BearerFilter.access(request);
        this.id = new ResultId(run, step);
        this.part = part;
        this.parameters = request.getUriInfo().getQueryParameters();
    }

    @GET
    @Produces(MediaType.WILDCARD)
    public Response download(
            @QueryParam("format") @DefaultValue("csv") String format, @Context HttpServletResponse connection) {
        PartQuery query = query("format");
        return Bodies.attachment(
                format.equals("pmml")
                        ? Download.ofRules(access, id, part, query)
                        : Download.ofPart(access, id, part, query, ExportFormat.parse(format)),
                connection);
    }

    @GET
    @Path("rows")
    public Page rows(
            @QueryParam("offset") @DefaultValue("0") String offset,
            @QueryParam("limit") @DefaultValue("100") String limit) {
        PartQuery query = query("offset", "limit");
        Bodies.RowPage page = Bodies.RowPage.of(access.results()
                .rows(
                        access.caller(),
                        id,
                        part,
                        query,
                        Arguments.count("offset", offset),
                        Arguments.count("limit", limit)));
        return new Page(page.columns(), page.rows(), access.results().countRows(access.caller(), id, part, query));
    }

    @GET
    @Path("counts")
    public Map<String, Object> counts() {
        RuleCounts counts = access.rules().count(access.caller(), id, part, query());
        Map<String, Object> answer = new LinkedHashMap<>();
        answer.put("all", counts.all());
        answer.put("matching", counts.matching());
        answer.put("shown", counts.shown());
        counts.kinds().forEach((kind, count) -> answer.put(kind.id(), count));
        answer.putAll(counts.statuses());
        return answer;
    }

    @GET
    @Path("plot")
    public RulePlot plot() {
        return access.rules().plot(access.caller(), id, part, query());
    }

    @POST
    @Path("known")
    public Map<String, Integer> markKnown(@QueryParam("note") @DefaultValue("") String note) {
        return Map.of("added", access.rules().markKnown(access.caller(), id, part, query("note"), note));
    }

    private PartQuery query(String... others) {
        return PartQueries.read(
                parameters, access.results().get(access.caller(), id).part(part).schema(), others);
    }
}
