package org.polymine.service.backup;

import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.polymine.service.NoRoomException;
import org.polymine.service.config.Configuration;
import org.polymine.service.config.Sizes;

/** The free space on a folder's disk that bulk writes leave to the metadata, so that users can still sign in and delete things. */
public record DiskReserve(Path folder, long bytes) {
    /** A smaller need is that of one piece of a stream, and says nothing of the whole. */
    private static final long PIECE_BYTES = 1 << 20;

    public static DiskReserve of(Path folder, Configuration settings) {
        return new DiskReserve(folder, settings.bytes("disk-reserve"));
    }

    /** A file system that does not tell its size is taken to have room. */
    public long free() {
        File disk = folder.toFile();
        return disk.getTotalSpace() == 0 ? Long.MAX_VALUE : disk.getUsableSpace();
    }

    public boolean hasRoomFor(long more) {
        return free() - more >= bytes;
    }

    public void requireRoomFor(long more) {
        if (!hasRoomFor(more)) {
            throw refusal(more);
        }
    }

    public NoRoomException refusal() {
        return refusal(0);
    }

    private NoRoomException refusal(long needed) {
        return new NoRoomException("The disk is too full for this: it has " + Sizes.spell(free()) + " of space free, "
                + (needed > PIECE_BYTES ? "this needs " + Sizes.spell(needed) + ", " : "") + "and " + Sizes.spell(bytes)
                + " must stay free (the setting disk-reserve). Delete old table versions or results, or"
                + " make room otherwise, and try again.");
    }

    /** For a stream to a file on that disk. It refuses the write that would take from the reserve. */
    public OutputStream guard(OutputStream file) {
        return new FilterOutputStream(file) {
            @Override
            public void write(byte[] content, int start, int length) throws IOException {
                requireRoomFor(length);
                out.write(content, start, length);
            }
        };
    }
}
