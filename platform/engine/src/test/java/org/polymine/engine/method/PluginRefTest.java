package org.polymine.engine.method;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginRefTest {
    @ParameterizedTest
    @CsvSource({
        "tree,true",
        "tree@1.2.0,true",
        "tree @ 1.2,true",
        "tree@1,false",
        "tree@1.20,false",
        "tree@,false",
        "tree@AB12CD34,true",
        "tree@ab12cd3,false",
        "tree@b12cd34e,false"
    })
    void takesAVersionOrEnoughOfAHash(String reference, boolean accepted) {
        assertThat(PluginRef.parse(reference).id()).isEqualTo("tree");
        assertThat(PluginRef.parse(reference).accepts("1.2.0", "ab12cd34ef")).isEqualTo(accepted);
    }
}
