package org.polymine.service.internal.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.metadata.MetadataStore;
import org.polymine.metadata.user.UserRepository;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Accounts;
import org.polymine.service.account.Caller;

class AccountServiceTest {
    private static final String PASSWORD = "correct horse " + "ü".repeat(80);

    @Test
    void theSetUpLinkWorksOnceAndThePasswordSurvivesARestart(@TempDir Path home) throws IOException {
        try (MetadataStore metadata = MetadataStore.open(home.resolve("metadata"))) {
            Accounts accounts = new AccountService(
                    metadata, new Rights(), new TokenService(metadata, new Rights(), Instant::now), "owner");
            String token = accounts.setupToken().orElseThrow();
            assertThatThrownBy(() -> accounts.setUp("", "admin", PASSWORD)).isInstanceOf(ForbiddenException.class);
            assertThatThrownBy(() -> accounts.setUp(token, "admin", "short")).hasMessageContaining("at least 10");
            assertThatThrownBy(() -> accounts.setUp(token, Rights.OWNER.name(), PASSWORD))
                    .hasMessageContaining("user name");
            accounts.setUp(token, "Admin", PASSWORD);
            assertThatThrownBy(() -> accounts.setUp(token, "second", PASSWORD)).isInstanceOf(ForbiddenException.class);

            Rights rights = new Rights();
            Accounts restarted =
                    new AccountService(metadata, rights, new TokenService(metadata, rights, Instant::now), "owner");
            assertThat(restarted.setupToken()).isEmpty();
            assertThat(restarted.signIn("admin ", PASSWORD)).isEqualTo(new Caller("Admin"));
            assertThatThrownBy(() -> restarted.signIn("admin", PASSWORD + "!"))
                    .hasMessage("The name or the password is wrong.");
            assertThatThrownBy(() -> restarted.signIn("nobody", "")).hasMessage("The name or the password is wrong.");
            assertThat(restarted.authenticate("owner")).contains(Rights.OWNER);
            assertThat(Stream.of("", "owne", token).flatMap(wrong -> restarted.authenticate(wrong).stream()))
                    .isEmpty();
        }
    }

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

    @Test
    void onlyAdministratorsAdminister() {
        Rights rights = new Rights();
        rights.admit(new UserRepository.User("analyst", "", false));
        assertThatCode(() -> rights.requireUser(new Caller("analyst"))).doesNotThrowAnyException();
        assertThatThrownBy(() -> rights.requireAdministrator(new Caller("analyst")))
                .isInstanceOf(ForbiddenException.class);
    }
}
