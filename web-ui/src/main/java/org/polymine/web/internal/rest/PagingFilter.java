package org.polymine.web.internal.rest;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import java.util.List;
import org.eclipse.jetty.http.HttpStatus;

/** Pages every list in one way, whether or not its service does. */
final class PagingFilter implements DynamicFeature {
    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        context.register(new Pages(Paging.cuts(resource.getResourceMethod())));
    }

    private record Pages(boolean cuts) implements ContainerResponseFilter {
        @Override
        public void filter(ContainerRequestContext request, ContainerResponseContext response) {
            if (response.getStatus() == HttpStatus.OK_200) {
                Paging paging = new Paging(request);
                if (cuts && response.getEntity() instanceof List<?> all) {
                    response.setEntity(paging.cut(all));
                }
                paging.announce(response.getHeaders());
            }
        }
    }
}
