package org.polymine.web.internal.rest;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.polymine.service.NotFoundException;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import org.polymine.web.internal.Access;

/** The association rules that the project knows already. */
@Path("known-rules")
@Produces(MediaType.APPLICATION_JSON)
public final class KnownRulesResource {
    private final Access access;

    public KnownRulesResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the known rules, newest first. */
    @GET
    public List<KnownRule> list() {
        return access.rules().known(access.caller());
    }

    /** Records a rule as known. */
    @POST
    public Bodies.Added add(
            @QueryParam("antecedent") List<String> antecedent,
            @QueryParam("consequent") List<String> consequent,
            @QueryParam("note") @DefaultValue("") String note) {
        return new Bodies.Added(
                access.rules().markKnown(access.caller(), List.of(new Rule(antecedent, consequent)), note));
    }

    /** Forgets a known rule. */
    @DELETE
    public void remove(
            @QueryParam("antecedent") List<String> antecedent, @QueryParam("consequent") List<String> consequent) {
        Rule rule = new Rule(antecedent, consequent);
        if (access.rules().forget(access.caller(), List.of(rule)) == 0) {
            throw new NotFoundException("The rule " + rule + " is not recorded as known.");
        }
    }
}
