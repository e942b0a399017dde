package org.polymine.web.internal.rest;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;

@Path("alert-rules")
@Produces(MediaType.APPLICATION_JSON)
public final class AlertRulesResource {
    @GET
    public List<String> list() {
        return List.of();
    }
}
