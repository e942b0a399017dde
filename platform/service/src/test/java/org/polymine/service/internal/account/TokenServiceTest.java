package org.polymine.service.internal.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.metadata.user.User;
import org.polymine.metadata.user.UserRepository;
import org.polymine.service.ForbiddenException;
import org.polymine.service.account.Caller;
import org.polymine.service.account.TokenInfo;
import org.polymine.service.account.Tokens;
import org.polymine.service.backup.DiskReserve;
import org.polymine.service.internal.home.Storage;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TokenServiceTest {
    private static final Caller ADMIN = new Caller("admin");
    private static final Caller ANALYST = new Caller("analyst");

    private Roster roster;
    private Rights rights;
    private Instant now = Instant.parse("2026-03-01T00:00:00Z");
    private Storage storage;
    private TokenService tokens;

    @BeforeAll
    void open(@TempDir Path home) throws IOException {
        storage = Storage.open(home, home, new DiskReserve(home, 0));
        roster = new Roster(storage.metadata());
        rights = new Rights(storage.metadata(), roster);
        roster.add(new User("admin", "LOCAL", "", "", List.of(), true, false, null));
        roster.add(new User("analyst", "LOCAL", "", "", List.of(), false, false, null));
        tokens = restarted();
    }

    private TokenService restarted() {
        return new TokenService(storage.metadata(), roster, rights, () -> now);
    }

    @AfterAll
    void close() throws IOException {
        storage.close();
    }

    private static TokenInfo find(TokenService service, String name) {
        return service.list(ADMIN).stream()
                .filter(token -> token.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aTokenActsAsItsUserUntilItIsRevokedAcrossRestarts() {
        String secret = tokens.create(ANALYST, "nightly", null, null).secret();
        assertThat(find(tokens, "nightly").lastUsed()).isNull();
        assertThat(tokens.authenticate(secret)).map(Caller::name).contains("analyst");
        assertThat(tokens.authenticate(secret + "0")).isEmpty();
        assertThat(find(restarted(), "nightly").lastUsed()).isEqualTo(now);
        assertThat(restarted().authenticate(secret)).map(Caller::name).contains("analyst");

        tokens.revoke(ANALYST, "analyst", "NIGHTLY");
        assertThat(tokens.authenticate(secret)).isEmpty();
        assertThat(restarted().authenticate(secret)).isEmpty();
    }

    @Test
    void whatIsStoredOrPrintedOpensNothing() {
        Tokens.Issued issued = tokens.create(ANALYST, "stored", null, null);
        List<UserRepository.Token> stored =
                storage.metadata().call(metadata -> metadata.users().tokens());
        assertThat(stored + " " + issued)
                .contains("stored")
                .doesNotContain(issued.secret().substring(3));
        assertThat(stored).allMatch(token -> tokens.authenticate(token.sha256()).isEmpty());
        assertThatThrownBy(() -> tokens.revoke(ANALYST, "analyst", issued.secret()))
                .hasMessageNotContaining(issued.secret());
    }

    @Test
    void aTokenExpiresAndMakesNoneThatOutlivesIt() {
        Tokens.Issued parent = tokens.create(ANALYST, "parent", 2, null);
        Instant end = now.plus(Duration.ofDays(2));
        assertThat(tokens.create(ANALYST, "endless", null, parent.secret())
                        .token()
                        .expires())
                .isEqualTo(end);
        assertThat(tokens.create(ANALYST, "shorter", 1, parent.secret()).token().expires())
                .isBefore(end);

        now = end.minusMillis(1);
        assertThat(tokens.authenticate(parent.secret())).map(Caller::name).contains("analyst");
        now = end;
        assertThat(tokens.authenticate(parent.secret())).isEmpty();
    }

    @Test
    void onlyAnAdministratorSeesOrRevokesAnothersToken() {
        tokens.create(ADMIN, "theirs", null, null);
        String secret = tokens.create(ANALYST, "mine", null, null).secret();
        assertThat(tokens.list(ANALYST)).extracting(TokenInfo::owner).containsOnly("analyst");
        assertThatThrownBy(() -> tokens.revoke(ANALYST, "admin", "theirs")).isInstanceOf(ForbiddenException.class);
        assertThatThrownBy(() -> tokens.revoke(ANALYST, "analyst", "theirs")).hasMessageNotContaining("admin");

        assertThatThrownBy(() -> tokens.revoke(ADMIN, "admin", "mine")).hasMessageContaining("name its owner: analyst");
        tokens.revoke(ADMIN, "analyst", "mine");
        assertThat(tokens.authenticate(secret)).isEmpty();
    }

    @Test
    void badNamesAndLifetimesAreRefused() {
        tokens.create(ANALYST, "twice", null, null);
        assertThatThrownBy(() -> tokens.create(ANALYST, " Twice ", null, null)).hasMessageContaining("already");
        assertThatThrownBy(() -> tokens.create(ANALYST, "a/b", null, null)).hasMessageContaining("letters");
        assertThatThrownBy(() -> tokens.create(ANALYST, "never", 0, null)).hasMessageContaining("from 1 to");
    }
}
