package org.polymine.web.internal.rest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MultivaluedMap;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/**
 * The page that a request asks for. A resource takes it as a bean parameter where its service reads only that page; a
 * whole list is cut by {@link PagingFilter}.
 */
public final class Paging {
    public static final String TOTAL = "X-Total-Count";
    public static final int USUAL_LIMIT = 100;
    public static final int MAX_LIMIT = 10_000;

    private final ContainerRequestContext request;

    public Paging(@Context ContainerRequestContext request) {
        this.request = request;
    }

    /** Whether a resource's method answers with a whole list. */
    public static boolean cuts(Method method) {
        return method.isAnnotationPresent(GET.class)
                && method.getReturnType() == List.class
                && Stream.of(method.getParameterTypes()).noneMatch(Paging.class::equals);
    }

    int offset() {
        return number("offset", 0, Integer.MAX_VALUE);
    }

    int limit() {
        return number("limit", USUAL_LIMIT, MAX_LIMIT);
    }

    private int number(String name, int otherwise, int most) {
        String text = request.getUriInfo().getQueryParameters().getFirst(name);
        if (text != null && !(text.matches("[0-9]{1,10}") && Long.parseLong(text) <= most)) {
            throw new RefusedException(
                    "The parameter '" + name + "' must be a whole number from 0 to " + most + ", not '" + text + "'.");
        }
        return text == null ? otherwise : Integer.parseInt(text);
    }

    /** Hands a page back, and has the answer's headers tell how many there are in all. */
    <T> T of(T page, long total) {
        request.setProperty(TOTAL, total);
        return page;
    }

    <T> List<T> cut(List<T> all) {
        return of(all.stream().skip(offset()).limit(limit()).toList(), all.size());
    }

    /** The link names no host, since a proxy in front may be called by another. */
    void announce(MultivaluedMap<String, Object> headers) {
        if (request.getProperty(TOTAL) instanceof Long total) {
            headers.putSingle(TOTAL, total);
            long next = (long) offset() + limit();
            if (limit() > 0 && next < total) {
                URI asked = request.getUriInfo().getRequestUri();
                String others = Stream.of(
                                requireNonNullElse(asked.getRawQuery(), "").split("&", -1))
                        .filter(pair -> !pair.isEmpty() && !pair.matches("(offset|limit)=.*"))
                        .map(pair -> pair + "&")
                        .collect(joining());
                headers.putSingle(
                        HttpHeaders.LINK,
                        "<" + asked.getRawPath() + "?" + others + "offset=" + next + "&limit=" + limit()
                                + ">; rel=\"next\"");
            }
        }
    }
}
