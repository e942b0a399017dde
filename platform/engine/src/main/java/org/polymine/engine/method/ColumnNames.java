package org.polymine.engine.method;

import java.util.List;
import java.util.regex.Pattern;

/** Reads a list of columns: names with commas or line ends between, in double quotes where they hold a comma. */
final class ColumnNames {
    private static final Pattern NAME = Pattern.compile("\\s*+(?:\"((?:[^\"]++|\"\")*+)\"\\s*+(?=,|$)|([^,\\r\\n]++))");

    private ColumnNames() {}

    static List<String> parse(String text) {
        return NAME.matcher(text)
                .results()
                .map(name -> name.group(1) != null
                        ? name.group(1).replace("\"\"", "\"")
                        : name.group(2).strip())
                .distinct()
                .toList();
    }
}
