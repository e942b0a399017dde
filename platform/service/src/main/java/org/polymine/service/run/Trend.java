package org.polymine.service.run;

import java.time.Instant;
import java.util.List;

/** One figure of one step, over a task's successful runs, oldest first. */
public record Trend(String step, String figure, List<Point> points) {
    public record Point(long run, Instant time, double value) {}
}
