package org.polymine.service.result;

import java.util.Locale;
import java.util.stream.Stream;
import org.polymine.api.RefusedException;

/** A language in which a model can be scored elsewhere. */
public enum ModelFormat {
    PMML,
    SQL;

    public static ModelFormat parse(String text) {
        return Stream.of(values())
                .filter(format -> format.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new RefusedException("A model is exported as pmml or sql, not '" + text + "'."));
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }
}
