package org.polymine.web.internal.console;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.function.DeploymentConfiguration;
import com.vaadin.flow.server.DefaultErrorHandler;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ServiceException;
import com.vaadin.flow.server.VaadinServlet;
import com.vaadin.flow.server.VaadinServletService;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import java.net.URL;
import org.jspecify.annotations.Nullable;
import org.polymine.web.internal.Problem;
import org.polymine.web.internal.console.page.Toast;
import org.polymine.web.internal.console.page.Visits;

/** Vaadin's servlet, reading its files from the bundle and showing failures as notifications. */
final class ConsoleServlet extends VaadinServlet {
    private static final long serialVersionUID = 1;

    @Override
    protected VaadinServletService createServletService(DeploymentConfiguration configuration) throws ServiceException {
        VaadinServletService service = new VaadinServletService(this, configuration) {
            private static final long serialVersionUID = 1;

            @Override
            public @Nullable URL getStaticResource(String path) {
                return path.startsWith("/VAADIN/static/")
                        ? ConsoleServlet.class.getResource("/META-INF/resources" + path)
                        : null;
            }

            @Override
            public void modifyIndexHtmlResponse(IndexHtmlResponse page) {
                super.modifyIndexHtmlResponse(page);
                Translations.mark(page);
            }
        };
        service.init();
        Translations.install(service);
        Visits.install(service);
        service.addSessionInitListener(event -> event.getSession().setErrorHandler(ConsoleServlet::report));
        return service;
    }

    private static void report(ErrorEvent event) {
        // Outside a page's own events, the usual cause is a browser that went away, which Vaadin knows to pass over.
        if (UI.getCurrent() == null) {
            new DefaultErrorHandler().error(event);
        } else {
            Toast.failure(Problem.of(event.getThrowable()).detail());
        }
    }
}
