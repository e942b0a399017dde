package org.polymine.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The list of libraries, the standard text of each licence, and each text that a library itself carries. */
final class Notices {
    private static final String RULE = "=".repeat(100);
    private static final String INTRODUCTION = """
            Polymine includes the software below. Where a library offers several licences, the one shown is the one taken.
            The Apache License 2.0 is in the file LICENSE. The source of each Java library, as the Eclipse Public License
            requires, is published in Maven Central under the group, name and version shown.

            """;

    private Notices() {}

    static String of(Inventory inventory, Path standardTexts) throws IOException {
        StringBuilder notices = new StringBuilder(INTRODUCTION);
        NavigableSet<String> licences = new TreeSet<>();
        for (Library library : inventory.libraries()) {
            if (library.licence().matches(".*(MIT|BSD).*")
                    && library.copyright().isEmpty()
                    && inventory.texts().values().stream().noneMatch(owners -> owners.contains(library.title()))) {
                throw new IllegalStateException(library.title() + " needs its copyright line in the table.");
            }
            notices.append((library.title() + ": " + library.licence() + ". " + library.copyright()).strip())
                    .append('\n');
            licences.add(library.licence());
        }
        licences.remove("Apache-2.0");
        for (String licence : licences) {
            section(notices, List.of(licence), Files.readString(standardTexts.resolve(licence + ".txt")));
        }
        inventory.texts().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparing(NavigableSet::first)))
                .forEach(text -> section(notices, text.getValue(), text.getKey()));
        return notices.toString();
    }

    private static void section(StringBuilder notices, Iterable<String> heading, String text) {
        notices.append(String.join("\n", "", RULE, String.join("\n", heading), RULE, "", text.stripTrailing(), ""));
    }
}
