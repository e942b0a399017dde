package org.polymine.metadata.user;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One account.
 *
 * @param provider who vouches for it
 * @param subject what its provider knows it by; empty for a local account, and for one that waits to be claimed
 * @param passwordHash empty but for a local account
 * @param groups as its provider last gave them
 */
public record User(
        String name,
        String provider,
        String subject,
        String passwordHash,
        List<String> groups,
        boolean administrator,
        boolean disabled,
        @Nullable Instant lastSignIn) {
    public User withPasswordHash(String hash) {
        return new User(name, provider, subject, hash, groups, administrator, disabled, lastSignIn);
    }

    public User linkedTo(String newProvider, String newSubject) {
        return new User(name, newProvider, newSubject, passwordHash, groups, administrator, disabled, lastSignIn);
    }

    public User withStanding(List<String> newGroups, boolean administers) {
        return new User(name, provider, subject, passwordHash, newGroups, administers, disabled, lastSignIn);
    }

    public User withDisabled(boolean off) {
        return new User(name, provider, subject, passwordHash, groups, administrator, off, lastSignIn);
    }

    public User signedInAt(Instant time) {
        return new User(name, provider, subject, passwordHash, groups, administrator, disabled, time);
    }

    @Override
    public String toString() {
        return name;
    }
}
