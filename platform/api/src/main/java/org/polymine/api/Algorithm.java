package org.polymine.api;

/**
 * A mining method. It keeps no state, since one instance serves many runs at once.
 *
 * @param <P> a public record whose components all carry {@link Param}; its constructor may refuse a combination of
 *     values by throwing {@link RefusedException}
 */
public interface Algorithm<P extends Record> {
    Descriptor descriptor();

    Class<P> parameterType();

    /**
     * Mines a table.
     *
     * @param input at least one row, shaped as the descriptor's {@link MiningFunction} and {@link Capability
     *     capabilities} promise
     * @param params values within their declared ranges
     * @throws RefusedException where no sound result exists
     */
    Result run(Table input, P params, Context context);
}
