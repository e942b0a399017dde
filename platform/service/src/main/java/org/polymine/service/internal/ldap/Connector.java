package org.polymine.service.internal.ldap;

import static java.util.Objects.requireNonNullElse;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPURL;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import com.unboundid.util.ssl.HostNameSSLSocketVerifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.SocketFactory;
import javax.net.ssl.SSLException;
import org.polymine.service.internal.account.ProviderException;

/** Opens connections to the directory. None is kept, so none can go stale or carry one user's rights to the next. */
record Connector(LdapSettings settings) {
    /** Bound as the account that searches. */
    LDAPConnection forSearch() throws ProviderException {
        LDAPConnection connection = open();
        try {
            if (!settings.bindDn().isEmpty()) {
                connection.bind(settings.bindDn(), settings.bindPassword());
            }
            return connection;
        } catch (LDAPException refused) {
            connection.close();
            throw new ProviderException((refused.getResultCode().isConnectionUsable()
                            ? "The directory refused ldap-bind-dn with ldap-bind-password: "
                            : "The directory did not answer within ldap-time-limit, or ldap-url has the wrong scheme for its port: ")
                    + reason(refused));
        }
    }

    /** To the first server that answers, and encrypted before anything is sent. */
    LDAPConnection open() throws ProviderException {
        List<String> failures = new ArrayList<>();
        for (LDAPURL server : settings.servers()) {
            boolean ldaps = LdapSettings.isLdaps(server);
            SocketFactory sockets = ldaps ? settings.trust().getSocketFactory() : SocketFactory.getDefault();
            LDAPConnection connection = new LDAPConnection(new ImpatientSockets(sockets, millis()), options());
            String step = " cannot be reached (see ldap-url): ";
            try {
                connection.connect(server.getHost(), server.getPort());
                if (!ldaps && settings.startTls()) {
                    step = " does not take StartTLS (see ldap-url and ldap-start-tls): ";
                    // It throws unless the server agrees.
                    connection.processExtendedOperation(new StartTLSExtendedRequest(settings.trust()));
                }
                return connection;
            } catch (LDAPException failure) {
                connection.close();
                failures.add(server
                        + (isOfTls(failure)
                                ? " showed no trusted certificate for its name (see ldap-url and ldap-ca-file): "
                                : step)
                        + reason(failure));
            }
        }
        throw new ProviderException(String.join(" ", failures));
    }

    private int millis() {
        return (int) Math.min(Integer.MAX_VALUE, settings.timeLimit().toMillis());
    }

    private LDAPConnectionOptions options() {
        LDAPConnectionOptions options = new LDAPConnectionOptions();
        options.setConnectTimeoutMillis(millis());
        options.setResponseTimeoutMillis(millis());
        options.setUseSynchronousMode(true);
        // The library checks no host name unless it is told to.
        options.setSSLSocketVerifier(new HostNameSSLSocketVerifier(true));
        return options;
    }

    private static Stream<Throwable> causesOf(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }

    private static boolean isOfTls(LDAPException failure) {
        return causesOf(failure)
                .anyMatch(cause -> cause instanceof SSLException
                        || String.valueOf(cause.getMessage()).contains("Hostname verification"));
    }

    /** The innermost cause, without the library's account of itself. */
    static String reason(LDAPException failure) {
        Throwable root = causesOf(failure).reduce((outer, inner) -> inner).orElseThrow();
        String words = requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
        String result = failure.getResultCode().getName();
        return (words.equals(result) ? result : result + ", " + words.replaceFirst("\\.$", "")) + ".";
    }
}
