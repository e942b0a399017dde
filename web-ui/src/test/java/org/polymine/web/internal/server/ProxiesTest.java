package org.polymine.web.internal.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {
    private final Proxies proxies = new Proxies(List.of("10.1.0.0/24", "fd00::1"));

    private static InetAddress address(String literal) throws IOException {
        return InetAddress.getAllByName(literal)[0];
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "10.1.0.5;192.0.2.7;192.0.2.7",
                "10.1.1.5;192.0.2.7;10.1.1.5",
                "127.0.0.1;192.0.2.7;127.0.0.1",
                "10.1.0.5;198.51.100.1, 192.0.2.7;192.0.2.7",
                "10.1.0.5;10.1.0.9, 192.0.2.7, 10.1.0.6;192.0.2.7",
                "10.1.0.5;\"unclosed, 192.0.2.7:51234;192.0.2.7",
                "fd00::1;2001:db8::7;2001:db8::7",
                "fd00::1;[2001:db8::7]:443;2001:db8::7",
                "10.1.0.5;192.0.2.7, localhost;10.1.0.5",
                "10.1.0.5;192.0.2.777;10.1.0.5",
                "10.1.0.5;:::::;10.1.0.5",
                "10.1.0.5;'';10.1.0.5"
            })
    void theClientIsTheLastAddressThatATrustedProxyGave(String peer, String header, String client) throws IOException {
        assertThat(proxies.client(address(peer), List.of(header))).isEqualTo(address(client));
    }

    @Test
    void onlyProxiesAndThisMachineAreInside() throws IOException {
        assertThat(proxies.isInside(address("10.1.0.5"))).isTrue();
        assertThat(proxies.isInside(address("::1"))).isTrue();
        assertThat(proxies.isInside(address("10.1.1.5"))).isFalse();
    }
}
