package org.polymine.web.internal.server;

import static java.util.Objects.requireNonNullElse;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.InetAddressPattern;
import org.eclipse.jetty.util.InetAddressSet;

/**
 * The trusted proxies, and the clients behind them. Jetty's own reader of forwarded headers believes anyone, and takes the
 * first address, which is the client's to invent.
 */
public final class Proxies {
    private static final String BYTE = "(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    private static final String IPV4 = BYTE + "(?:\\." + BYTE + "){3}";
    private static final String IPV6 = "\\p{XDigit}*:[\\p{XDigit}:.]+";
    private static final Pattern NETWORK = Pattern.compile("(" + IPV4 + "|" + IPV6 + ")(/[1-9]\\d{0,2})?");

    /** Only literals, so that no header causes a look-up of a name. Some proxies add the client's port. */
    private static final Pattern HOP = Pattern.compile("(" + IPV4 + "|\\[" + IPV6 + "])(?::\\d+)?|(" + IPV6 + ")");

    private final InetAddressSet trusted = new InetAddressSet();

    Proxies(List<String> networks) {
        trusted.addAll(networks);
    }

    public static boolean isNetwork(String text) {
        try {
            return NETWORK.matcher(text).matches() && InetAddressPattern.from(text) != null;
        } catch (IllegalArgumentException malformed) {
            return false;
        }
    }

    /** Whether a peer may speak plain HTTP. Any other would have gone round the proxy that encrypts. */
    boolean isInside(InetAddress peer) {
        return peer.isLoopbackAddress() || trusted.test(peer);
    }

    /** Each proxy appends the address that it was called from. So the client is the last that is not a trusted proxy. */
    InetAddress client(InetAddress peer, List<String> forwardedFor) {
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        InetAddress client = peer;
        for (int at = hops.length - 1; at >= 0 && trusted.test(client); at--) {
            Optional<InetAddress> earlier = parse(hops[at].strip());
            if (earlier.isEmpty()) {
                break;
            }
            client = earlier.get();
        }
        return client;
    }

    private static Optional<InetAddress> parse(String hop) {
        Matcher parts = HOP.matcher(hop);
        try {
            return parts.matches()
                    ? Optional.of(InetAddress.getAllByName(requireNonNullElse(parts.group(1), "[" + hop + "]"))[0])
                    : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    static InetAddress peerOf(Request request) {
        return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
    }

    /** The same request, with its client as the remote address. */
    Request fromClient(Request request) {
        InetAddress client = client(peerOf(request), request.getHeaders().getValuesList(HttpHeader.X_FORWARDED_FOR));
        ConnectionMetaData connection = new ConnectionMetaData.Wrapper(request.getConnectionMetaData()) {
            @Override
            public SocketAddress getRemoteSocketAddress() {
                return new InetSocketAddress(client, 0);
            }
        };
        return new Request.Wrapper(request) {
            @Override
            public ConnectionMetaData getConnectionMetaData() {
                return connection;
            }
        };
    }
}
