package org.polymine.web.internal.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Problem;

/** Stands in for Jetty's error pages, which name exceptions and echo the request. */
final class ProblemResponses implements Request.Handler {
    static void send(Response response, Problem problem, Callback callback) throws JsonProcessingException {
        response.setStatus(problem.status());
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Problem.MEDIA_TYPE);
        response.write(true, ByteBuffer.wrap(Json.MAPPER.writeValueAsBytes(problem)), callback);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws JsonProcessingException {
        int status = response.getStatus();
        FrontDoor.secure(response.getHeaders());
        String detail = HttpStatus.isServerError(status) ? Problem.UNEXPECTED : HttpStatus.getMessage(status) + ".";
        send(response, Problem.of(status, detail), callback);
        return true;
    }
}
