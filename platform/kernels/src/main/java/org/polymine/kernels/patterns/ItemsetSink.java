package org.polymine.kernels.patterns;

import org.polymine.api.TableWriter;

/** Takes itemsets from one thread. */
public interface ItemsetSink extends AutoCloseable {
    /** Takes the first {@code length} of {@code codes}, which are positions in the labels, in any order. */
    void accept(int[] codes, int length, int count);

    @Override
    default void close() {}

    /** A sink that passes itemsets on as rows of {@link org.polymine.api.Itemsets#schema} and keeps none. */
    static ItemsetSink writingTo(TableWriter.Section section) {
        return new ItemsetSink() {
            @Override
            public void accept(int[] codes, int length, int count) {
                section.items(codes, length).whole(count).endRow();
            }

            @Override
            public void close() {
                section.close();
            }
        };
    }
}
