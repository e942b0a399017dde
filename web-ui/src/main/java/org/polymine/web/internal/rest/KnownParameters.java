package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** Refuses a change that has an unknown parameter: with "append" misspelt, an import would replace its table. */
final class KnownParameters implements DynamicFeature {
    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        Method method = resource.getResourceMethod();
        // A part's filter is named after its columns, and checks itself.
        if (!method.isAnnotationPresent(GET.class) && !method.isAnnotationPresent(PartQueries.Filtered.class)) {
            context.register(new Only(Stream.of(method.getParameters())
                    .flatMap(parameter -> Stream.ofNullable(parameter.getAnnotation(QueryParam.class)))
                    .map(QueryParam::value)
                    .toList()));
        }
    }

    private record Only(List<String> known) implements ContainerRequestFilter {
        @Override
        public void filter(ContainerRequestContext request) {
            for (String name : request.getUriInfo().getQueryParameters().keySet()) {
                if (!known.contains(name)) {
                    throw new RefusedException("This request has no parameter '" + name + "'. It takes "
                            + (known.isEmpty() ? "none" : String.join(", ", known)) + ".");
                }
            }
        }
    }
}
