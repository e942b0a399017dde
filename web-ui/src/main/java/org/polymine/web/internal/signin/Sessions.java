package org.polymine.web.internal.signin;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.polymine.service.account.Caller;
import org.polymine.web.Allowances;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.Entrance;

/** Begins and ends signed-in sessions. There is no other kind. */
final class Sessions {
    private static final String VISIT = Visit.class.getName();

    private final Entrance entrance;
    private final Consumer<HttpSession> sendPagesAway;
    private final LongSupplier nanoTime;
    private final Set<Visit> visits = ConcurrentHashMap.newKeySet();

    /** The sessions whose pages have been told, and which go at the next sweep, when that message has left. */
    private final List<HttpSession> leaving = new ArrayList<>();

    /** {@code nanoTime} counts as {@link System#nanoTime} does, which a change of the clock leaves alone. */
    Sessions(Entrance entrance, Consumer<HttpSession> sendPagesAway, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.entrance = entrance;
        this.sendPagesAway = sendPagesAway;
    }

    /** One sign-in. */
    private final class Visit {
        final HttpSession session;
        final Caller caller;
        final long began = nanoTime.getAsLong();
        volatile long lastActive = began;
        volatile boolean over;

        Visit(HttpSession session, Caller caller) {
            this.session = session;
            this.caller = caller;
        }

        boolean stands() {
            Allowances limits = entrance.settings().allowances();
            return !over
                    && isWithin(lastActive, limits.sessionIdle())
                    && isWithin(began, limits.sessionTime())
                    && entrance.home().get().accounts().holds(caller);
        }
    }

    private boolean isWithin(long since, Duration limit) {
        return nanoTime.getAsLong() - since < limit.toNanos();
    }

    /** For the audit log. */
    static String origin(HttpServletRequest request) {
        return "console, " + request.getRemoteAddr();
    }

    private static Optional<Visit> standing(HttpServletRequest request) {
        return Optional.ofNullable(request.getSession(false))
                .map(session -> (Visit) session.getAttribute(VISIT))
                .filter(Visit::stands);
    }

    boolean isSignedIn(HttpServletRequest request) {
        return standing(request).isPresent();
    }

    /** Notes that the user has done something, and from where: the pages that open from now on give that address. */
    void touch(HttpServletRequest request) {
        standing(request).ifPresent(visit -> {
            visit.lastActive = nanoTime.getAsLong();
            if (visit.session.getAttribute(SignInGate.ACCESS) instanceof Access access
                    && !access.caller().origin().equals(origin(request))) {
                Caller was = access.caller();
                Caller moved = new Caller(was.name(), was.project(), was.generation(), origin(request));
                visit.session.setAttribute(SignInGate.ACCESS, new Access(access.polymine(), moved));
            }
        });
    }

    /** Always under a new id, so that one planted before the sign-in is worth nothing. */
    void begin(HttpServletRequest request, Caller caller) {
        HttpSession earlier = request.getSession(false);
        if (earlier != null) {
            visits.removeIf(visit -> visit.session.equals(earlier));
            unlessGone(earlier::invalidate);
        }
        HttpSession session = request.getSession(true);
        Visit visit = new Visit(session, caller);
        session.setAttribute(SignInGate.ACCESS, new Access(entrance.home().get(), caller));
        session.setAttribute(VISIT, visit);
        visits.add(visit);
    }

    void signOut(HttpServletRequest request) {
        standing(request).ifPresent(visit -> {
            visit.over = true;
            entrance.home().get().accounts().signOut(new Caller(visit.caller.name()).from(origin(request)));
        });
    }

    /** A request is refused from the moment that its sign-in ends. This also clears the pages that ask for nothing. */
    void sweep() {
        leaving.forEach(session -> unlessGone(session::invalidate));
        leaving.clear();
        for (Visit visit : List.copyOf(visits)) {
            if (!visit.stands()) {
                visit.over = true;
                visits.remove(visit);
                leaving.add(visit.session);
                unlessGone(() -> sendPagesAway.accept(visit.session));
            }
        }
    }

    private static void unlessGone(Runnable useOfSession) {
        try {
            useOfSession.run();
        } catch (IllegalStateException invalidated) {
            // Another thread has ended it, which is all that was wanted.
        }
    }

    static void redirect(HttpServletResponse response, String address) {
        response.setStatus(HttpServletResponse.SC_SEE_OTHER);
        response.setHeader("Location", address);
    }
}
