package org.polymine.service.account;

import java.net.URI;
import java.util.List;
import java.util.Map;

/** A sign-in at an OpenID Connect provider, to which the browser goes and from which it comes back. */
public interface SingleSignOn {
    /** The secrets that tie the provider's answer to one browser, which keeps them meanwhile. */
    record Attempt(String state, String nonce, String verifier) {}

    /** Where to send the browser. */
    record Departure(URI address, Attempt attempt) {}

    /** The provider's name, for a button. */
    String label();

    Departure begin(URI callback, String origin);

    /** {@code answer} is the query with which the browser has come back to the callback. */
    Caller finish(URI callback, Attempt attempt, Map<String, List<String>> answer, String origin);
}
