package org.polymine.benchmarks;

import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Algorithm;
import org.polymine.api.Baskets;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Descriptor;
import org.polymine.api.Fitted;
import org.polymine.api.Method;
import org.polymine.api.Result;
import org.polymine.api.Schema;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;

/** A miner that hands every itemset to a counter in place of the engine's store. */
record CountingMiner<P extends Record>(Algorithm<P> miner) implements Algorithm<P> {
    @Override
    public Descriptor descriptor() {
        return miner.descriptor();
    }

    @Override
    public Class<P> parameterType() {
        return miner.parameterType();
    }

    @Override
    public Result run(Table input, P params, Context context) {
        return miner.run(input, params, new CountingContext(context));
    }

    @Override
    public Result mine(Baskets baskets, P params, Context context) {
        return miner.mine(baskets, params, new CountingContext(context));
    }

    /** What is left of the rows. */
    record Counted(Schema schema, long rowCount, long checksum) implements Dataset {
        @Override
        public void forEachBatch(Consumer<Table> action) {
            throw new UnsupportedOperationException("The rows were counted, not kept");
        }
    }

    private record CountingContext(Context engine) implements Context {
        @Override
        public RandomGenerator random(long stream) {
            return engine.random(stream);
        }

        @Override
        public void progress(double fraction) {
            engine.progress(fraction);
        }

        @Override
        public void checkCancelled() {
            engine.checkCancelled();
        }

        @Override
        public Descriptor describe(Method method) {
            return engine.describe(method);
        }

        @Override
        public Fitted fit(Method method, Table data, long stream) {
            return engine.fit(method, data, stream);
        }

        @Override
        public double[][] predict(Fitted fitted, Table rows) {
            return engine.predict(fitted, rows);
        }

        @Override
        public int threads() {
            return engine.threads();
        }

        @Override
        public <T> List<T> parallel(int count, IntFunction<T> job) {
            return engine.parallel(count, job);
        }

        @Override
        public TableWriter write(Schema schema) {
            return new CountingWriter(schema, new LongAdder(), new LongAdder());
        }
    }

    private record CountingWriter(Schema schema, LongAdder rows, LongAdder checksum) implements TableWriter {
        @Override
        public Section section(int number) {
            return new CountingSection(this);
        }

        @Override
        public Dataset finish() {
            return new Counted(schema, rows.sum(), checksum.sum());
        }
    }

    private static final class CountingSection implements TableWriter.Section {
        private final CountingWriter writer;
        private long rows;
        private long checksum;
        private int length;

        CountingSection(CountingWriter writer) {
            this.writer = writer;
        }

        @Override
        public CountingSection items(int[] codes, int length) {
            this.length = length;
            return this;
        }

        @Override
        public CountingSection whole(long count) {
            checksum += ItemsetCases.checksum(length, count);
            return this;
        }

        @Override
        public void endRow() {
            rows++;
        }

        @Override
        public void close() {
            writer.rows().add(rows);
            writer.checksum().add(checksum);
        }

        @Override
        public CountingSection number(double value) {
            throw new UnsupportedOperationException("An itemset has no real numbers");
        }

        @Override
        public CountingSection code(int code) {
            throw new UnsupportedOperationException("An itemset has no categories");
        }

        @Override
        public CountingSection text(@Nullable String value) {
            throw new UnsupportedOperationException("An itemset has no text");
        }
    }
}
