package org.polymine.kernels.members;

import java.util.Set;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Result;
import org.polymine.api.Table;

/** Any method, under the id {@code unweighted}, as if it could take neither weights nor categories. */
public record Unweighted<P extends Record>(Algorithm<P> method) implements Algorithm<P> {
    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "unweighted", "", "", method.descriptor().function(), Set.of(Capability.NUMERIC_INPUTS), "");
    }

    @Override
    public Class<P> parameterType() {
        return method.parameterType();
    }

    @Override
    public Result run(Table input, P params, Context context) {
        return method.run(input, params, context);
    }
}
