package org.polymine.web.internal.rest;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.service.task.StaleEditException;
import org.polymine.service.task.TaskInfo;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Problem;

/** A task's entity tag is the number of its latest revision, and If-Match names the one that an edit began from. */
record RevisionTags(Access access, HttpServletResponse answer) {
    TaskInfo tagged(TaskInfo task) {
        tag(task.revision());
        return task;
    }

    void tag(int revision) {
        answer.setHeader(HttpHeaders.ETAG, "\"" + revision + "\"");
    }

    static OptionalInt base(@Nullable String ifMatch) {
        if (ifMatch == null) {
            return OptionalInt.empty();
        }
        String number = ifMatch.strip().replace("\"", "");
        if (!number.matches("[0-9]{1,9}")) {
            throw new RefusedException("If-Match takes a task's ETag, such as \"3\", not " + ifMatch + ".");
        }
        return OptionalInt.of(Integer.parseInt(number));
    }

    static int requiredBase(@Nullable String ifMatch) {
        return base(ifMatch)
                .orElseThrow(() -> refusal(
                        Response.Status.PRECONDITION_REQUIRED,
                        "Send If-Match with the ETag of the revision that your edit began from."));
    }

    TaskInfo revise(String document, int base) {
        try {
            return tagged(access.tasks().revise(access.caller(), document, base));
        } catch (StaleEditException stale) {
            throw refusal(Response.Status.PRECONDITION_FAILED, String.valueOf(stale.getMessage()));
        }
    }

    private static WebApplicationException refusal(Response.Status status, String detail) {
        return new WebApplicationException(
                ProblemMapper.answer(Problem.of(status.getStatusCode(), detail)).build());
    }
}
