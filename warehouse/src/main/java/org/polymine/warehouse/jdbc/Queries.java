package org.polymine.warehouse.jdbc;

import java.util.regex.Pattern;
import org.polymine.api.RefusedException;

/** Tells a user's query from the name of a table. */
public final class Queries {
    private static final Pattern OPENING =
            Pattern.compile("\\s*((select|with|values)[\\s(*]|\\(|--|/\\*)", Pattern.CASE_INSENSITIVE);
    private static final Pattern QUOTED = Pattern.compile("'[^']*+'|\"[^\"]*+\"");

    /** With any of these, databases disagree on where a quoted text ends. */
    private static final Pattern DIALECT = Pattern.compile("[\\\\$`#]|--|/\\*|\\[[^\\]]*['\"]");

    private Queries() {}

    public static boolean isQuery(String source) {
        return OPENING.matcher(source).lookingAt();
    }

    /** Without its closing semicolon. A second statement could end the read-only transaction, and is refused. */
    static String single(String query) {
        String statement = query.strip().replaceFirst(";\\z", "");
        String bare = DIALECT.matcher(statement).find()
                ? statement
                : QUOTED.matcher(statement).replaceAll("");
        if (bare.contains(";")) {
            throw new RefusedException(
                    "A source is one query, and this one has a semicolon before its end. Take it out, of comments too.");
        }
        return statement;
    }
}
