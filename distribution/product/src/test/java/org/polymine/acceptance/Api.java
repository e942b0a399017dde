package org.polymine.acceptance;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** A home's REST API, as its owner calls it. */
public interface Api {
    HttpResponse<String> call(String method, String path, HttpRequest.BodyPublisher body)
            throws IOException, InterruptedException;

    default HttpResponse<String> call(String method, String path) throws IOException, InterruptedException {
        return call(method, path, HttpRequest.BodyPublishers.noBody());
    }
}
