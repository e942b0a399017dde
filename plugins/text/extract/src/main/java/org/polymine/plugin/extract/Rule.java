package org.polymine.plugin.extract;

import java.util.ArrayList;
import java.util.List;
import org.polymine.kernels.stored.Packer;
import org.polymine.kernels.stored.Unpacker;

/**
 * What makes one column.
 *
 * @param expression empty for a dictionary
 * @param entries of a dictionary, each as its spellings
 */
record Rule(String name, Extract.Output output, String expression, boolean matchCase, List<List<String>> entries) {
    void write(Packer out) {
        out.texts(List.of(name, output.name(), expression));
        out.whole(matchCase ? 1 : 0);
        out.whole(entries.size());
        for (List<String> spellings : entries) {
            out.texts(spellings);
        }
    }

    static Rule read(Unpacker in) {
        List<String> words = in.texts();
        boolean matchCase = in.whole() == 1;
        List<List<String>> entries = new ArrayList<>();
        for (int left = in.whole(); left > 0; left--) {
            entries.add(in.texts());
        }
        return new Rule(words.get(0), Extract.Output.valueOf(words.get(1)), words.get(2), matchCase, entries);
    }
}
