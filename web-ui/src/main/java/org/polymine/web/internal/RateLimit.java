package org.polymine.web.internal;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Gives each client address a minute's allowance, which it may spend at once and which fills again evenly. */
public final class RateLimit {
    static final int MOST_ADDRESSES = 10_000;

    /** One IPv6 client has a whole network of 64 bits to choose its addresses from. */
    private static final Pattern IPV6_HOST = Pattern.compile("(:\\p{XDigit}+){4}(%.*)?]?$");

    private final int perMinute;

    /** The least recently heard comes first. */
    private final Map<String, Bucket> buckets = new LinkedHashMap<>(16, 0.75f, true);

    public RateLimit(int perMinute) {
        this.perMinute = perMinute;
    }

    /** Counts a request. Where it is one too many, returns the seconds until there is room for another. */
    public OptionalLong excess(String address) {
        ConsumptionProbe probe =
                bucketOf(IPV6_HOST.matcher(address).replaceFirst("")).tryConsumeAndReturnRemaining(1);
        return probe.isConsumed()
                ? OptionalLong.empty()
                : OptionalLong.of(TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1);
    }

    private synchronized Bucket bucketOf(String client) {
        Bucket bucket = buckets.computeIfAbsent(
                client,
                unheard -> Bucket.builder()
                        .withNanosecondPrecision()
                        .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, Duration.ofMinutes(1)))
                        .build());
        if (buckets.size() > MOST_ADDRESSES) {
            buckets.remove(buckets.keySet().iterator().next());
        }
        return bucket;
    }
}
