package org.polymine.plugin.extract;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.polymine.kernels.packing.Packing;

/**
 * What makes one column.
 *
 * @param expression empty for a dictionary
 * @param entries of a dictionary, each as its spellings
 */
record Rule(String name, Extract.Output output, String expression, boolean matchCase, List<List<String>> entries) {
    void write(DataOutput out) throws IOException {
        Packing.writeTexts(out, List.of(name, output.name(), expression));
        out.writeBoolean(matchCase);
        out.writeInt(entries.size());
        for (List<String> spellings : entries) {
            Packing.writeTexts(out, spellings);
        }
    }

    static Rule read(DataInput in) throws IOException {
        List<String> words = Packing.readTexts(in);
        boolean matchCase = in.readBoolean();
        List<List<String>> entries = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            entries.add(Packing.readTexts(in));
        }
        return new Rule(words.get(0), Extract.Output.valueOf(words.get(1)), words.get(2), matchCase, entries);
    }
}
