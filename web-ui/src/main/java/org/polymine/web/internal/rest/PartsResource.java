package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.BeanParam;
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

    /**
     * Downloads every row that the filter lets through.
     *
     * @param format csv, raw-csv, json, xlsx, arff or parquet; for association rules also pmml
     */
    @GET
    @PartQueries.Filtered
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

    /** Gives a page of the rows that the filter lets through. */
    @GET
    @PartQueries.Filtered
    @Path("rows")
    public Page rows(@BeanParam Paging paging) {
        PartQuery query = query("offset", "limit");
        Bodies.RowPage page = Bodies.RowPage.of(
                access.results().rows(access.caller(), id, part, query, paging.offset(), paging.limit()));
        long total = access.results().countRows(access.caller(), id, part, query);
        return paging.of(new Page(page.columns(), page.rows(), total), total);
    }

    /** Counts association rules: all, those that match, those shown, and those of each kind and status. */
    @GET
    @PartQueries.Filtered
    @Path("counts")
    public Map<String, Long> counts() {
        RuleCounts counts = access.rules().count(access.caller(), id, part, query());
        Map<String, Long> answer = new LinkedHashMap<>();
        answer.put("all", counts.all());
        answer.put("matching", counts.matching());
        answer.put("shown", counts.shown());
        counts.kinds().forEach((kind, count) -> answer.put(kind.id(), count));
        answer.putAll(counts.statuses());
        return answer;
    }

    /** Counts association rules in a grid of support and confidence. */
    @GET
    @PartQueries.Filtered
    @Path("plot")
    public RulePlot plot() {
        return access.rules().plot(access.caller(), id, part, query());
    }

    /** Records as known every rule that the filter lets through. */
    @POST
    @PartQueries.Filtered
    @Path("known")
    public Bodies.Added markKnown(@QueryParam("note") @DefaultValue("") String note) {
        return new Bodies.Added(access.rules().markKnown(access.caller(), id, part, query("note"), note));
    }

    private PartQuery query(String... others) {
        return PartQueries.read(
                parameters, access.results().get(access.caller(), id).part(part).schema(), others);
    }
}
