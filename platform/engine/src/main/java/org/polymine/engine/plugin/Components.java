package org.polymine.engine.plugin;

import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.polymine.api.RefusedException;

/** Gets components' services. A component that fails to activate does not fail its bundle, so the reason is asked for. */
public final class Components {
    private Components() {}

    /** A service of one of the platform's own bundles. */
    public static <S> S require(BundleContext container, Class<S> type, Bundle provider) {
        return Optional.ofNullable(container.getServiceReference(type))
                .map(container::getService)
                .orElseThrow(() -> new RefusedException("The bundle " + provider.getSymbolicName() + " did not start: "
                        + failure(container, provider).orElse("it offers no " + type.getSimpleName() + ".")));
    }

    /** The innermost cause. */
    static Optional<String> failure(BundleContext container, Bundle bundle) {
        ServiceComponentRuntime components =
                container.getService(container.getServiceReference(ServiceComponentRuntime.class));
        return components.getComponentDescriptionDTOs(bundle).stream()
                .flatMap(component -> components.getComponentConfigurationDTOs(component).stream())
                .flatMap(configuration -> Stream.ofNullable(configuration.failure))
                .flatMap(String::lines)
                .filter(line -> !line.startsWith("\t"))
                .reduce((outer, cause) -> cause.replaceFirst("^Caused by: ", ""));
    }
}
