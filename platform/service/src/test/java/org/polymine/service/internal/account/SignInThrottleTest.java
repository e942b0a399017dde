package org.polymine.service.internal.account;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SignInThrottleTest {
    @Test
    void repeatedFailuresMustWait() {
        AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
        SignInThrottle throttle = new SignInThrottle(now::get);
        IntStream.range(0, 5).forEach(attempt -> throttle.beforeTry("admin"));
        assertThatThrownBy(() -> throttle.beforeTry("admin")).hasMessageContaining("Wait");
        throttle.beforeTry("other");
        now.set(Instant.ofEpochSecond(31));
        throttle.beforeTry("admin");
        assertThatThrownBy(() -> throttle.beforeTry("admin")).hasMessageContaining("Wait");
        throttle.succeeded("admin");
        assertThatCode(() -> throttle.beforeTry("admin")).doesNotThrowAnyException();
    }
}
