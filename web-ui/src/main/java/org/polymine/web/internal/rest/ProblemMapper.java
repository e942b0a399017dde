package org.polymine.web.internal.rest;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import org.glassfish.jersey.server.ParamException;
import org.polymine.web.internal.Problem;

/** Answers every failure with problem details. */
final class ProblemMapper implements ExceptionMapper<Throwable> {
    static Response.ResponseBuilder answer(Problem problem) {
        return Response.status(problem.status()).type(Problem.MEDIA_TYPE).entity(problem);
    }

    @Override
    public Response toResponse(Throwable failure) {
        if (failure instanceof ParamException.QueryParamException wrong) {
            String detail = "The parameter '" + wrong.getParameterName() + "' must be a whole number.";
            return answer(Problem.of(Response.Status.BAD_REQUEST.getStatusCode(), detail))
                    .build();
        }
        if (failure instanceof WebApplicationException unmatched) {
            Response original = unmatched.getResponse();
            String detail =
                    original.getStatusInfo().getReasonPhrase() + ". See docs/rest.md for the paths and methods.";
            return answer(Problem.of(original.getStatus(), detail))
                    .header(HttpHeaders.ALLOW, original.getHeaderString(HttpHeaders.ALLOW))
                    .build();
        }
        return answer(Problem.of(failure)).build();
    }
}
