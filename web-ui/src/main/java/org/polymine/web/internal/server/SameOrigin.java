package org.polymine.web.internal.server;

import java.net.URI;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.polymine.web.internal.Problem;

/**
 * Keeps other sites' pages from acting with a user's cookie: by a form, a script or a WebSocket. The REST API takes no
 * cookie, and so needs no such guard.
 */
final class SameOrigin extends Handler.Wrapper {
    private final String publicOrigin;

    SameOrigin(URI url, Handler console) {
        super(console);
        publicOrigin = url.getScheme() + "://" + url.getRawAuthority();
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        boolean onlyReads = (HttpMethod.GET.is(request.getMethod()) || HttpMethod.HEAD.is(request.getMethod()))
                && !request.getHeaders().contains(HttpHeader.UPGRADE);
        if (!onlyReads && isFromAnotherSite(request.getHeaders())) {
            ProblemResponses.send(
                    response,
                    Problem.of(HttpStatus.FORBIDDEN_403, "This request comes from another site's page."),
                    callback);
            return true;
        }
        return super.handle(request, response, callback);
    }

    /** Browsers send Sec-Fetch-Site only over HTTPS and to loopback, and not all do for a WebSocket; there Origin has to do. */
    private boolean isFromAnotherSite(HttpFields headers) {
        String site = headers.get("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin") && !site.equals("none");
        }
        String origin = headers.get(HttpHeader.ORIGIN);
        return origin != null && !origin.equals(publicOrigin) && !origin.endsWith("://" + headers.get(HttpHeader.HOST));
    }
}
