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
import org.polymine.service.project.Member;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;

/** Who has which role in the project. */
@Path("members")
@Produces(MediaType.APPLICATION_JSON)
public final class MembersResource {
    private final Access access;

    public MembersResource(@Context ContainerRequestContext request) {
        access = BearerFilter.access(request);
    }

    /** Lists the users and groups that have a role, by name. */
    @GET
    public List<Member> list() {
        return access.projects().members(access.caller());
    }

    record Grant(Member.Kind kind, String name, Right role) {}

    /** Gives a user or a group a role, in place of any that it had. */
    @POST
    public Member grant(Grant grant) {
        return access.projects().grant(access.caller(), new Member(grant.kind(), grant.name(), grant.role()));
    }

    /**
     * Takes a role away.
     *
     * @param name the user's or the group's
     */
    @DELETE
    public void revoke(
            @QueryParam("kind") @DefaultValue("user") Member.Kind kind,
            @QueryParam("name") @DefaultValue("") String name) {
        access.projects().revoke(access.caller(), kind, name);
    }
}
