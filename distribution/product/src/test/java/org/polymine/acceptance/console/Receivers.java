package org.polymine.acceptance.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A mail server and a webhook on the loopback address, which keep what they get. */
final class Receivers implements AutoCloseable {
    private final List<String> mails = new CopyOnWriteArrayList<>();
    private final List<String> posts = new CopyOnWriteArrayList<>();
    private final ServerSocket smtp = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final HttpServer web = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    Receivers() throws IOException {
        web.createContext("/", exchange -> {
            posts.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        web.start();
        new Thread(this::takeMail).start();
    }

    private void takeMail() {
        while (!smtp.isClosed()) {
            try (Socket client = smtp.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
                PrintStream out = new PrintStream(client.getOutputStream(), true, UTF_8);
                out.print("220 ready\r\n");
                for (String command = in.readLine();
                        command != null && !command.equals("QUIT");
                        command = in.readLine()) {
                    if (command.equals("DATA")) {
                        out.print("354 go on\r\n");
                        mails.add(
                                in.lines().takeWhile(line -> !line.equals(".")).collect(joining("\n")));
                    }
                    out.print("250 ok\r\n");
                }
            } catch (IOException closed) {
                // A mail that is cut short is missing from the list.
            }
        }
    }

    int mailPort() {
        return smtp.getLocalPort();
    }

    String webhook() {
        return "http://127.0.0.1:" + web.getAddress().getPort() + "/alerts";
    }

    List<String> mails() {
        return mails;
    }

    List<String> posts() {
        return posts;
    }

    @Override
    public void close() throws IOException {
        web.stop(0);
        smtp.close();
    }
}
