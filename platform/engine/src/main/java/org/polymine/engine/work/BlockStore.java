package org.polymine.engine.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps blocks of bytes in memory up to a budget, and the rest in a scratch file that goes when it is closed. */
final class BlockStore implements AutoCloseable {
    private final Path folder;
    private long memoryLeft;
    private @Nullable FileChannel file;
    private long fileEnd;

    BlockStore(Path folder, long memoryBudget) {
        this.folder = folder;
        this.memoryLeft = memoryBudget;
    }

    /** Takes a copy of the bytes, and returns the way to read them back. */
    synchronized Supplier<ByteBuffer> put(byte[] bytes, int length) {
        if (length <= memoryLeft) {
            memoryLeft -= length;
            byte[] copy = Arrays.copyOf(bytes, length);
            return () -> ByteBuffer.wrap(copy);
        }
        try {
            FileChannel channel = file();
            long start = fileEnd;
            ByteBuffer source = ByteBuffer.wrap(bytes, 0, length);
            while (source.hasRemaining()) {
                fileEnd += channel.write(source, fileEnd);
            }
            return () -> read(channel, start, length);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private FileChannel file() throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile(folder, "polymine-rows", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        return file;
    }

    private static ByteBuffer read(FileChannel channel, long start, int length) {
        ByteBuffer block = ByteBuffer.allocate(length);
        try {
            while (block.hasRemaining()) {
                if (channel.read(block, start + block.position()) < 0) {
                    throw new IOException("The scratch file has been cut short");
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return block.flip();
    }

    @Override
    public synchronized void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
