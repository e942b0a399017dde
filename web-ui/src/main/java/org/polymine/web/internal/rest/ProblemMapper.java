package org.polymine.web.internal.rest;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import org.eclipse.jetty.http.HttpStatus;
import org.glassfish.jersey.server.ParamException;
import org.polymine.api.RefusedException;
import org.polymine.web.internal.Problem;

/** Answers every failure with problem details. */
final class ProblemMapper implements ExceptionMapper<Throwable> {
    static Response.ResponseBuilder answer(Problem problem) {
        return Response.status(problem.status()).type(Problem.MEDIA_TYPE).entity(problem);
    }

    @Override
    public Response toResponse(Throwable failure) {
        if (failure instanceof ParamException wrong) {
            boolean inPath = wrong instanceof ParamException.PathParamException;
            String detail = "The parameter '" + wrong.getParameterName() + (inPath ? "' in the path " : "' ")
                    + (wrong.getCause() instanceof RefusedException refusal
                            ? refusal.getMessage()
                            : "has a value of the wrong kind.");
            return answer(Problem.of(inPath ? HttpStatus.NOT_FOUND_404 : HttpStatus.BAD_REQUEST_400, detail))
                    .build();
        }
        if (failure instanceof WebApplicationException unmatched) {
            Response original = unmatched.getResponse();
            String allowed = original.getHeaderString(HttpHeaders.ALLOW);
            String cause = allowed != null
                    ? "This path takes " + allowed.replace(",", ", ")
                    : original.getStatus() == HttpStatus.NOT_FOUND_404
                            ? "There is no such path"
                            : original.getStatusInfo().getReasonPhrase();
            String detail = cause + ". See openapi.json for the paths and methods.";
            return answer(Problem.of(original.getStatus(), detail))
                    .header(HttpHeaders.ALLOW, allowed)
                    .build();
        }
        return answer(Problem.of(failure)).build();
    }
}
