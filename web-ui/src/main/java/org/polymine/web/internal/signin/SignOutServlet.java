package org.polymine.web.internal.signin;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Ends the session, and with it every open page and download link. */
final class SignOutServlet extends HttpServlet {
    private static final long serialVersionUID = 1;

    private final transient Sessions sessions;

    SignOutServlet(Sessions sessions) {
        this.sessions = sessions;
    }

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) {
        sessions.signOut(request);
        Sessions.redirect(response, request.getContextPath() + "/sign-in");
    }
}
