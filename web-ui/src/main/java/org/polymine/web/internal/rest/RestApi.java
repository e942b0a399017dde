package org.polymine.web.internal.rest;

import com.fasterxml.jackson.jakarta.rs.json.JacksonJsonProvider;
import jakarta.servlet.Servlet;
import java.util.List;
import java.util.Set;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Handler;
import org.glassfish.jersey.CommonProperties;
import org.glassfish.jersey.server.ResourceConfig;
import org.glassfish.jersey.server.ServerProperties;
import org.glassfish.jersey.servlet.ServletContainer;
import org.glassfish.jersey.servlet.ServletProperties;
import org.polymine.web.internal.Entrance;
import org.polymine.web.internal.Json;

/** Mounts Jersey at {@code /api/v1}. */
public final class RestApi {
    public static final String ROOT = "/api/v1";
    public static final List<Class<?>> RESOURCES = List.of(
            TablesResource.class,
            CurationResource.class,
            ExplorerResource.class,
            ConnectionsResource.class,
            DriversResource.class,
            SubjectsResource.class,
            CubesResource.class,
            CatalogResource.class,
            TasksResource.class,
            PreviewsResource.class,
            RunsResource.class,
            ResultsResource.class,
            PartsResource.class,
            KnownRulesResource.class,
            ModelsResource.class,
            ComparisonsResource.class,
            PluginsResource.class,
            DeployResource.class,
            RehearsalsResource.class,
            TemplatesResource.class,
            SchedulesResource.class,
            AlertsResource.class,
            AlertRulesResource.class,
            QueueResource.class,
            ResultListResource.class,
            SamplesResource.class,
            ReadingsResource.class,
            SubjectChecksResource.class,
            HierarchiesResource.class,
            AccountResource.class,
            UsersResource.class,
            ProjectsResource.class,
            MembersResource.class,
            QuotaResource.class,
            AuditResource.class,
            BackupResource.class,
            MonitorResource.class,
            TokensResource.class);

    private RestApi() {}

    /** Beside a console, Jersey starts at the first request and not with the server. */
    public static Handler context(Entrance entrance) {
        ServletHolder jersey = new ServletHolder(ServletContainer.class) {
            @Override
            protected Servlet newInstance() {
                return new ServletContainer(resources(entrance));
            }
        };
        if (!entrance.settings().console()) {
            jersey.setInitOrder(1);
        }
        ServletContextHandler context = new ServletContextHandler(entrance.prefix() + ROOT);
        context.setClassLoader(RestApi.class.getClassLoader());
        context.setAllowNullPathInContext(true);
        context.addServlet(jersey, "/*");
        context.addServlet(new ServletHolder(new DescriptionServlet()), "/openapi.json");

        return context;
    }

    private static ResourceConfig resources(Entrance entrance) {
        return new ResourceConfig(Set.copyOf(RESOURCES))
                .register(new BearerFilter(entrance))
                .register(new ProblemMapper())
                .register(new PagingFilter())
                .register(new StrictParameters())
                .register(new KnownParameters())
                .register(new JsonBodies())
                .register(new JacksonJsonProvider(Json.MAPPER))
                .property(CommonProperties.FEATURE_AUTO_DISCOVERY_DISABLE, true)
                .property(CommonProperties.METAINF_SERVICES_LOOKUP_DISABLE, true)
                .property(CommonProperties.PROVIDER_DEFAULT_DISABLE, "ALL")
                // Curl calls every body a form, and Jersey would then log each such request that has a query.
                .property(ServletProperties.QUERY_PARAMS_AS_FORM_PARAMS_DISABLED, true)
                .property(ServerProperties.WADL_FEATURE_DISABLE, true);
    }
}
