package org.polymine.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A PostgreSQL of the test's own, on a free port of the loopback address. */
public final class Postgres implements AutoCloseable {
    public static final String USER = "tester";
    public static final String PASSWORD = "pg-s3cret-passw0rd";

    private final Path programs =
            OutsideProgram.find(debianFolders(), "initdb").toRealPath().getParent();
    private final Path folder = Files.createTempDirectory("polymine-postgres");
    private final int port = freePort();

    public Postgres() throws IOException, InterruptedException {
        Path password = Files.writeString(folder.resolve("password"), PASSWORD);
        if (isRoot()) {
            for (Path path : List.of(password, folder)) {
                Files.setOwner(
                        path,
                        path.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
            }
        }
        run(
                "initdb",
                "--no-sync",
                "-E",
                "UTF8",
                "--locale=C",
                "-A",
                "scram-sha-256",
                "-U",
                USER,
                "--pwfile=" + password);
        run("pg_ctl", "start", "-w", "-l", folder.resolve("log").toString(), "-o", "-F -h 127.0.0.1 -k '' -p " + port);
    }

    private static List<Path> debianFolders() {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .map(version -> version.toPath().resolve("bin"))
                .toList();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** PostgreSQL refuses to run as root. */
    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    private void run(String program, String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(isRoot() ? List.of("runuser", "-u", "nobody", "--") : List.of());
        words.addAll(List.of(
                programs.resolve(program).toString(),
                "-D",
                folder.resolve("data").toString()));
        words.addAll(List.of(arguments));
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
    }

    public String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    /** Returns the rows of a query, each with bars between its cells. */
    public List<String> sql(String sql) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(url(), USER, PASSWORD);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.execute(sql) ? statement.getResultSet() : null) {
            while (rows != null && rows.next()) {
                StringJoiner line = new StringJoiner("|");
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    line.add(rows.getString(column));
                }
                lines.add(line.toString());
            }
        }
        return lines;
    }

    @Override
    public void close() throws IOException {
        try {
            run("pg_ctl", "stop", "-m", "immediate");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
