package org.polymine.web.internal.server;

import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.polymine.web.internal.Json;
import org.polymine.web.internal.Problem;

/** Stands in for Jetty's error pages, which name exceptions and echo the request. */
record ProblemResponses(boolean https) implements Request.Handler {
    static void send(Response response, Problem problem, Callback callback) {
        response.setStatus(problem.status());
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Problem.MEDIA_TYPE);
        Content.Sink.write(response, true, Json.write(problem), callback);
    }

    /** For a request that is worth sending again after some seconds. */
    static void sendLater(Response response, int status, String detail, long seconds, Callback callback) {
        response.getHeaders().put(HttpHeader.RETRY_AFTER, seconds);
        send(response, Problem.of(status, detail), callback);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        SecurityHeaders.put(response.getHeaders(), https);
        String detail = HttpStatus.isServerError(status) ? Problem.UNEXPECTED : HttpStatus.getMessage(status) + ".";
        send(response, Problem.of(status, detail), callback);
        return true;
    }
}
