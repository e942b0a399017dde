package org.polymine.web.internal.server;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.polymine.api.RefusedException;
import org.polymine.web.internal.Chore;

/** Binds a server's ports. */
record Ports(Server server) {
    /** Long enough for someone who reads a download through a pager. */
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(10);

    /** An import names roles and types in its query string, perhaps for thousands of columns. */
    private static final int MAX_HEADER_BYTES = 256 << 10;

    private static final Duration RENEWAL_CHECK = Duration.ofSeconds(5);

    int plain(InetAddress ip, int port) {
        return bind(ip, port, new HttpConnectionFactory(http()));
    }

    int encrypted(InetAddress ip, int port, Tls tls) {
        HttpConfiguration https = http();
        // With no check of the host's name, since probes and proxies call by address.
        https.addCustomizer(new SecureRequestCustomizer(false));
        server.addBean(new Chore("polymine-certificate", RENEWAL_CHECK, tls::takeUpRenewal));
        return bind(
                ip,
                port,
                new SslConnectionFactory(tls.factory(), HttpVersion.HTTP_1_1.asString()),
                new HttpConnectionFactory(https));
    }

    private static HttpConfiguration http() {
        HttpConfiguration http = new HttpConfiguration();
        // For uploads of gigabytes.
        http.setInputBufferSize(1 << 16);
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(MAX_HEADER_BYTES);
        return http;
    }

    private int bind(InetAddress ip, int port, ConnectionFactory... protocols) {
        ServerConnector connector = new ServerConnector(server, protocols);
        connector.setHost(ip.getHostAddress());
        connector.setPort(port);
        connector.setIdleTimeout(IDLE_TIMEOUT.toMillis());
        try {
            connector.open();
        } catch (IOException failure) {
            String reason = requireNonNullElse(failure.getCause(), failure).getMessage();
            throw new RefusedException(
                    "Polymine cannot listen on " + ip.getHostAddress() + ", port " + port + ": " + reason
                            + ". Choose another with --port or --host.",
                    failure);
        }
        server.addConnector(connector);
        return connector.getLocalPort();
    }

    /** For a server that never started, and so would not close them itself. */
    void close() {
        Stream.of(server.getConnectors()).map(ServerConnector.class::cast).forEach(ServerConnector::close);
    }
}
