package org.polymine.web.internal.server;

import java.io.IOException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.polymine.service.config.Sizes;
import org.polymine.web.Allowances;
import org.polymine.web.internal.Problem;

/** Refuses a body that is too large: before it is sent where its length is told, and else as soon as it shows. */
final class UploadLimit extends Handler.Wrapper {
    /** For what a browser writes around a file. */
    private static final int FORM_BYTES = 8 << 10;

    private final long limit;

    UploadLimit(long limit, Handler contexts) {
        super(contexts);
        this.limit = limit;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        response.getHeaders().put(Allowances.UPLOAD_HEADER, limit);
        boolean form = String.valueOf(request.getHeaders().get(HttpHeader.CONTENT_TYPE))
                .startsWith("multipart/");
        long most = form ? limit + FORM_BYTES : limit;
        if (request.getLength() > most) {
            ProblemResponses.send(
                    response, Problem.of(HttpStatus.PAYLOAD_TOO_LARGE_413, Allowances.tooLarge(limit)), callback);
            return true;
        }
        return super.handle(request.getLength() < 0 ? new Counted(request, most) : request, response, callback);
    }

    private final class Counted extends Request.Wrapper {
        private long room;

        Counted(Request request, long room) {
            super(request);
            this.room = room;
        }

        @Override
        public Content.@Nullable Chunk read() {
            if (room >= 0) {
                Content.Chunk chunk = super.read();
                room -= chunk == null ? 0 : chunk.remaining();
                if (chunk == null || room >= 0) {
                    return chunk;
                }
                chunk.release();
            }
            return Content.Chunk.from(
                    new IOException("it is larger than this server's upload-limit of " + Sizes.spell(limit)));
        }
    }
}
