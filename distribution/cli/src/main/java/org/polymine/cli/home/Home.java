package org.polymine.cli.home;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Reader;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;
import org.polymine.warehouse.store.DurableFiles;

/** A home folder: its lock, and the file in which the lock's holder says how to reach it. */
public record Home(Path folder) implements Destination {

    /** How to reach the holder, which is a server or else a single command. */
    record Address(URI url, String token, boolean server) {
        @Override
        public String toString() {
            return url.toString();
        }
    }

    public Home {
        folder = folder.toAbsolutePath().normalize();
    }

    /** Empty where another process holds the lock. Closing the channel releases it. */
    Optional<FileChannel> tryLock() throws IOException {
        create();
        if (Files.exists(addressFile()) && Files.notExists(lockFile()) && !exists()) {
            throw new RefusedException(folder + " holds another program's "
                    + addressFile().getFileName() + ", which a home would overwrite. Name another folder with --home.");
        }
        FileChannel channel = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return Optional.empty();
        }
        try {
            requireOwnUser();
            withdraw();
        } catch (IOException | RuntimeException failure) {
            channel.close();
            throw failure;
        }
        return Optional.of(channel);
    }

    /**
     * Root can open any home, but what it writes there would keep the home's own user out. A new file shows whose it would be,
     * also on a file system that maps its users.
     */
    private void requireOwnUser() throws IOException {
        Path metadata = folder.resolve("metadata");
        if (DurableFiles.isPosix(folder) && Files.exists(metadata)) {
            UserPrincipal owner = Files.getOwner(metadata);
            Path trial = Files.createTempFile(folder, ".owner", null);
            UserPrincipal writer = Files.getOwner(trial);
            Files.delete(trial);
            if (!writer.equals(owner)) {
                throw new RefusedException("The home " + folder + " belongs to the user " + owner.getName()
                        + ", and files written by " + writer.getName() + " could keep it from opening. Run this as "
                        + owner.getName() + ", or first hand the whole home over with chown -R.");
            }
        }
    }

    /** For the lock's holder, so that a folder which has not become a home is left as it was found. */
    void dropLockUnlessHome() throws IOException {
        if (!exists()) {
            Files.deleteIfExists(lockFile());
        }
    }

    private boolean exists() {
        return Stream.of("metadata", "metadata.upgrading").map(folder::resolve).anyMatch(Files::isDirectory);
    }

    /** For a command that would otherwise make a new home of a mistyped name, and succeed with it. */
    void requireExisting() {
        if (!exists()) {
            throw new RefusedException("There is no home at " + folder + ". Name one with --home.");
        }
    }

    Path logFile() throws IOException {
        return Files.createDirectories(folder.resolve("logs"), ownerOnly("rwx------"))
                .resolve("polymine.log");
    }

    private Path lockFile() {
        return folder.resolve("polymine.lock");
    }

    private void create() throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new RefusedException("The home " + folder + " is a file. Name a folder.");
        }
        Files.createDirectories(requireNonNullElse(folder.getParent(), folder));
        Files.createDirectories(folder, ownerOnly("rwx------"));
    }

    Optional<Address> address() throws IOException {
        Properties properties = new Properties();
        try (Reader text = Files.newBufferedReader(addressFile())) {
            properties.load(text);
        } catch (NoSuchFileException notReady) {
            return Optional.empty();
        }
        return Optional.of(new Address(
                URI.create(properties.getProperty("url")),
                properties.getProperty("token"),
                Boolean.parseBoolean(properties.getProperty("server"))));
    }

    void announce(Address address) throws IOException {
        Path partial = Files.createTempFile(folder, "server", null, ownerOnly("rw-------"));
        Files.write(partial, List.of("url=" + address.url(), "token=" + address.token(), "server=" + address.server()));
        Files.move(partial, addressFile(), StandardCopyOption.ATOMIC_MOVE);
    }

    void withdraw() throws IOException {
        Files.deleteIfExists(addressFile());
    }

    private Path addressFile() {
        return folder.resolve("server.properties");
    }

    private FileAttribute<?>[] ownerOnly(String permissions) {
        return DurableFiles.isPosix(folder)
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
