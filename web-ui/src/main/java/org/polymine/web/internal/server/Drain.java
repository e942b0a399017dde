package org.polymine.web.internal.server;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.polymine.web.internal.Problem;

/**
 * Turns new work away from a server that is stopping, and counts the requests under way. Unlike Jetty's own graceful
 * handler it goes on answering reads, so that a command which waits for a run learns how it ended.
 */
final class Drain extends Handler.Wrapper {
    private final Object count = new Object();
    private int underWay;
    private volatile boolean stopping;

    void begin() {
        stopping = true;
    }

    boolean hasBegun() {
        return stopping;
    }

    static void turnAway(Response response, Callback callback) {
        String detail = "Polymine is stopping, and takes no new work. Try again when it is back.";
        ProblemResponses.send(response, Problem.of(HttpStatus.SERVICE_UNAVAILABLE_503, detail), callback);
    }

    /** A request counts while its servlet works on it, so a page that only listens for news holds nothing up. */
    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        add(1);
        try {
            boolean reads = HttpMethod.GET.is(request.getMethod()) || HttpMethod.HEAD.is(request.getMethod());
            if (stopping && !reads) {
                turnAway(response, callback);
                return true;
            }
            return super.handle(request, response, callback);
        } finally {
            add(-1);
        }
    }

    private void add(int requests) {
        synchronized (count) {
            underWay += requests;
            count.notifyAll();
        }
    }

    void awaitIdle(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        synchronized (count) {
            try {
                while (underWay > 0 && deadline - System.nanoTime() > 0) {
                    TimeUnit.NANOSECONDS.timedWait(count, deadline - System.nanoTime());
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
