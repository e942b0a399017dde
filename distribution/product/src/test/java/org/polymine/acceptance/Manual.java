package org.polymine.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The code blocks of a page of the manual, so that tests run what readers are shown. */
public final class Manual {
    private static final Pattern BLOCK = Pattern.compile("^```(\\w+)\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);

    private Manual() {}

    public static List<String> blocks(String page, String language) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("../../docs", page)))
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2))
                .toList();
    }
}
