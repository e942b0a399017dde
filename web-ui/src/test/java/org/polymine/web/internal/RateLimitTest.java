package org.polymine.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private final RateLimit limit = new RateLimit(1);

    @Test
    void anIpv6NetworkIsOneClient() {
        assertThat(limit.excess("[2001:db8:0:1:0:0:0:1]")).isEmpty();
        assertThat(limit.excess("[2001:db8:0:1:a:b:c:d]").orElseThrow()).isBetween(1L, 61L);
        assertThat(limit.excess("[2001:db8:0:2:0:0:0:1]")).isEmpty();
    }

    @Test
    void onlyTheLatestAddressesAreRemembered() {
        IntStream.rangeClosed(0, RateLimit.MOST_ADDRESSES).forEach(client -> limit.excess("client " + client));
        assertThat(limit.excess("client 1")).isPresent();
        assertThat(limit.excess("client 0")).isEmpty();
    }
}
