package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.run.RunInfo;
import org.polymine.service.run.RunParameter;
import org.polymine.service.run.Trend;
import org.polymine.service.task.DocumentDiff;
import org.polymine.service.task.RevisionInfo;
import org.polymine.service.task.StaleEditException;
import org.polymine.service.task.TaskInfo;
import org.polymine.service.task.TaskQuery;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Documents;
import org.polymine.web.internal.Problem;

/** Saves, reads and starts tasks. A task's entity tag is the number of its latest revision. */
@Path("tasks")
@Produces(MediaType.APPLICATION_JSON)
public final class TasksResource {
    static final String YAML = "application/yaml;charset=utf-8";

    private static final int MAX_LIMIT = 10_000;

    private final Access access;

    public TasksResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists tasks by name: those in use, or the archived ones. */
    @GET
    public List<TaskInfo> list(
            @QueryParam("search") @DefaultValue("") String words,
            @QueryParam("table") @Nullable String table,
            @QueryParam("method") @Nullable String method,
            @QueryParam("owner") @Nullable String owner,
            @QueryParam("archived") @DefaultValue("false") String archived,
            @QueryParam("offset") @DefaultValue("0") int offset,
            @QueryParam("limit") @DefaultValue("100") int limit) {
        if (offset < 0 || limit < 0 || limit > MAX_LIMIT) {
            throw new RefusedException(
                    "A page needs an offset of at least 0, and a limit from 0 to " + MAX_LIMIT + ".");
        }
        TaskQuery query = new TaskQuery(words, table, method, owner, Arguments.flag("archived", archived));
        return access.tasks().search(access.caller(), query).stream()
                .skip(offset)
                .limit(limit)
                .toList();
    }

    /** Gives a task at its latest revision. */
    @GET
    @Path("{name}")
    public Response get(@PathParam("name") String name) {
        return tagged(task(name));
    }

    /** Saves a YAML document as the task that it names; with If-Match or base, only where that revision is the latest. */
    @POST
    public Response save(
            @HeaderParam(HttpHeaders.IF_MATCH) @Nullable String tag,
            @QueryParam("base") @Nullable Integer base,
            InputStream body) {
        String document = Documents.read(body);
        Integer revision = tag == null ? base : Integer.valueOf(revisionIn(tag));
        if (revision == null) {
            return tagged(access.tasks().save(access.caller(), document));
        }
        return revision == 0 ? tagged(access.tasks().create(access.caller(), document)) : revise(document, revision);
    }

    /** Saves a YAML document as a task's next revision. If-Match must name the latest. */
    @PUT
    @Path("{name}")
    public Response replace(
            @PathParam("name") String name, @HeaderParam(HttpHeaders.IF_MATCH) @Nullable String tag, InputStream body) {
        String document = Documents.read(body);
        TaskInfo task = task(name);
        Object named = access.tasks().outline(access.caller(), document).get("name");
        if (!task.name().equalsIgnoreCase(String.valueOf(named))) {
            throw new RefusedException(
                    "The document must keep the name '" + task.name() + "'. POST tasks makes a new task.");
        } else if (tag == null) {
            return ProblemMapper.answer(Problem.of(
                            Response.Status.PRECONDITION_REQUIRED.getStatusCode(),
                            "Send If-Match with the ETag of the revision that your edit began from."))
                    .build();
        }
        return revise(document, revisionIn(tag));
    }

    /** Deletes a task. Its runs and their results stay. */
    @DELETE
    @Path("{name}")
    public void delete(@PathParam("name") String name) {
        access.tasks().delete(access.caller(), name);
    }

    /** Exports a task's YAML, as it was saved. */
    @GET
    @Path("{name}/document")
    @Produces(YAML)
    public Response document(@PathParam("name") String name, @QueryParam("revision") @Nullable Integer revision) {
        RevisionInfo saved = revision(name, revision == null ? task(name).revision() : revision);
        return Response.ok(saved.document())
                .tag(Integer.toString(saved.revision()))
                .build();
    }

    /** Duplicates a task under a new name. */
    @POST
    @Path("{name}/copies")
    public Response duplicate(@PathParam("name") String name, @QueryParam("as") @DefaultValue("") String newName) {
        return tagged(access.tasks().duplicate(access.caller(), name, newName));
    }

    /** Archives a task, which is then neither run nor changed. */
    @POST
    @Path("{name}/archive")
    public TaskInfo archive(@PathParam("name") String name) {
        return access.tasks().setArchived(access.caller(), name, true);
    }

    /** Takes a task out of the archive. */
    @POST
    @Path("{name}/unarchive")
    public TaskInfo unarchive(@PathParam("name") String name) {
        return access.tasks().setArchived(access.caller(), name, false);
    }

    /** Lists a task's revisions, newest first. */
    @GET
    @Path("{name}/revisions")
    public List<RevisionInfo> revisions(
            @PathParam("name") String name,
            @QueryParam("offset") @DefaultValue("0") int offset,
            @QueryParam("limit") @DefaultValue("100") int limit) {
        return access.tasks().revisions(access.caller(), name, offset, limit);
    }

    /** Gives one revision. */
    @GET
    @Path("{name}/revisions/{revision}")
    public RevisionInfo revision(@PathParam("name") String name, @PathParam("revision") int revision) {
        return access.tasks().revision(access.caller(), name, revision);
    }

    /** Saves an earlier revision's document as the next revision; with If-Match, only where that names the latest. */
    @POST
    @Path("{name}/revisions/{revision}/restore")
    public Response restore(
            @PathParam("name") String name,
            @PathParam("revision") int revision,
            @HeaderParam(HttpHeaders.IF_MATCH) @Nullable String tag) {
        return revise(
                revision(name, revision).document(), tag == null ? task(name).revision() : revisionIn(tag));
    }

    /** Compares two revisions: by default the latest, and the one before it. */
    @GET
    @Path("{name}/diff")
    public DocumentDiff diff(
            @PathParam("name") String name,
            @QueryParam("from") @Nullable Integer from,
            @QueryParam("to") @Nullable Integer to) {
        RevisionInfo after = revision(name, to == null ? task(name).revision() : to);
        int before = from == null ? after.revision() - 1 : from;
        return access.tasks()
                .diff(access.caller(), before == 0 ? "" : revision(name, before).document(), after.document());
    }

    /** Lists the values that a run of the task takes. */
    @GET
    @Path("{name}/parameters")
    public List<RunParameter> parameters(@PathParam("name") String name) {
        return access.runs().parameters(access.caller(), name);
    }

    /** Gives each figure of each step over the task's runs. */
    @GET
    @Path("{name}/trends")
    public List<Trend> trends(@PathParam("name") String name) {
        return access.runs().trends(access.caller(), name);
    }

    /** Queues a run of the latest revision. Each param is NAME=VALUE. */
    @POST
    @Path("{name}/runs")
    public RunInfo run(
            @PathParam("name") String name,
            @QueryParam("param") List<String> params,
            @QueryParam("priority") @DefaultValue("normal") String priority,
            @QueryParam("up-to") @Nullable String upTo,
            @QueryParam("fresh") @DefaultValue("false") String fresh) {
        return access.runs().submit(access.caller(), RunRequests.of(name, params, priority, upTo, fresh));
    }

    private TaskInfo task(String name) {
        return access.tasks().get(access.caller(), name);
    }

    private Response revise(String document, int base) {
        try {
            return tagged(access.tasks().revise(access.caller(), document, base));
        } catch (StaleEditException stale) {
            return ProblemMapper.answer(Problem.of(
                            Response.Status.PRECONDITION_FAILED.getStatusCode(), String.valueOf(stale.getMessage())))
                    .build();
        }
    }

    private static Response tagged(TaskInfo task) {
        return Response.ok(task).tag(Integer.toString(task.revision())).build();
    }

    private static int revisionIn(String tag) {
        String number = tag.strip().replace("\"", "");
        if (!number.matches("[0-9]{1,9}")) {
            throw new RefusedException("If-Match takes a task's ETag, such as \"3\", not " + tag + ".");
        }
        return Integer.parseInt(number);
    }
}
