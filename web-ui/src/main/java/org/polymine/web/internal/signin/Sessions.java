package org.polymine.web.internal.signin;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import org.polymine.web.internal.Access;

/** Begins and ends signed-in sessions. There is no other kind. */
final class Sessions {
    private Sessions() {}

    static boolean isSignedIn(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return session != null && session.getAttribute(SignInGate.ACCESS) != null;
    }

    /** Always under a new id, so that one planted before the sign-in is worth nothing. */
    static void begin(HttpServletRequest request, Access access) {
        end(request);
        request.getSession(true).setAttribute(SignInGate.ACCESS, access);
    }

    static void end(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session != null) {
            session.invalidate();
        }
    }

    static void redirect(HttpServletResponse response, String path) {
        response.setStatus(HttpServletResponse.SC_SEE_OTHER);
        response.setHeader("Location", path);
    }
}
