package org.polymine.api;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The value of a parameter that names a column. The platform has checked that there is one, and the method is given it
 * even where its role or type would keep it away; it then has the role {@link Role#IGNORE}.
 *
 * @param name as the user typed it, which {@link Schema#field} finds in any letter case
 * @since 0.5
 */
public record ColumnName(String name) {
    private static final Pattern NAME = Pattern.compile("\\s*+(?:\"((?:[^\"]++|\"\")*+)\"\\s*+(?=,|$)|([^,\\r\\n]++))");

    /** Reads a list as users type it: names with commas or line ends between, in double quotes where they hold a comma. */
    public static List<ColumnName> parse(String text) {
        return NAME.matcher(text)
                .results()
                .map(found -> new ColumnName(
                        found.group(1) != null
                                ? found.group(1).replace("\"\"", "\"")
                                : found.group(2).strip()))
                .distinct()
                .toList();
    }
}
