package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.polymine.warehouse.buffer.RecentTexts;

/**
 * One reading of all rows, a block at a time. While the caller's thread reads a block, others work through the columns of
 * the one before; it then joins them. A column sees its blocks in order, so the number of threads changes nothing.
 */
final class BlockPass {
    /** Small enough to stay in a core's cache while its columns are gone through. */
    static final long BLOCK_BYTES = 1 << 18;

    private static final int MOST_HELPERS = 7;

    interface Work {
        /** Called for different columns at once. */
        void column(RowBlock block, int column, Scanners scanners);

        /** Called on the caller's thread, when all columns of a block are done. */
        void done(RowBlock block);

        /** How many cores it keeps busy itself, the caller's included. */
        default int busyCores() {
            return 1;
        }
    }

    /** What one thread reads cells with. */
    record Scanners(Cell view, NumberText number, DateText date, RecentTexts texts) {
        Scanners() {
            this(new Cell(), new NumberText(), new DateText(), new RecentTexts());
        }
    }

    private final int columns;
    private final Work work;
    private final Scanners own = new Scanners();
    private final List<Scanners> spare = new ArrayList<>();
    private final List<CompletableFuture<Void>> helpers = new ArrayList<>();
    private final AtomicInteger nextColumn = new AtomicInteger();
    private RowBlock filling;
    private RowBlock working;

    private BlockPass(int width, int columns, Work work) {
        this.columns = columns;
        this.work = work;
        this.filling = new RowBlock(width);
        this.working = new RowBlock(width);
    }

    /** {@code columns} is how many the work has, which need not be the source's. */
    static void run(RowSource source, int columns, long blockBytes, Consumer<String> notes, Work work) {
        BlockPass pass = new BlockPass(source.names().size(), columns, work);
        source.read(
                row -> {
                    pass.filling.add(row);
                    if (pass.filling.bytes() >= blockBytes) {
                        pass.handOver();
                        pass.startHelpers();
                    }
                    return true;
                },
                notes);
        pass.handOver();
        pass.handOver();
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Finishes the block that is being worked on, and puts the one that was being filled in its place. */
    private void handOver() {
        stopIfInterrupted();
        if (working.rows() > 0) {
            takeColumns(own);
            try {
                helpers.forEach(CompletableFuture::join);
            } catch (CompletionException wrapped) {
                throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
            }
            work.done(working);
        }
        RowBlock free = working;
        working = filling;
        filling = free;
        filling.clear();
        helpers.clear();
        nextColumn.set(0);
    }

    private void startHelpers() {
        while (spare.size()
                < Math.min(
                        Math.min(columns, MOST_HELPERS),
                        Runtime.getRuntime().availableProcessors() - work.busyCores())) {
            spare.add(new Scanners());
        }
        spare.forEach(scanners -> helpers.add(CompletableFuture.runAsync(() -> takeColumns(scanners), Threads.POOL)));
    }

    private void takeColumns(Scanners scanners) {
        for (int column = nextColumn.getAndIncrement(); column < columns; column = nextColumn.getAndIncrement()) {
            work.column(working, column, scanners);
        }
    }

    /** On two cores, the common pool would start a thread for each block. */
    private static final class Threads {
        static final Executor POOL = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "polymine-read");
            thread.setDaemon(true);
            return thread;
        });
    }
}
