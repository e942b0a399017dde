package org.polymine.web.internal.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;

class ArgumentsTest {
    @Test
    void equalsSignsMayBeInValuesAndInColumnNames() {
        assertThat(Arguments.options(List.of("separator==", "type.a=b=text")))
                .isEqualTo(Map.of("separator", "=", "type.a=b", "text"));
        assertThat(Arguments.roles(List.of("a=b=target"))).isEqualTo(Map.of("a=b", Role.TARGET));
    }

    @Test
    void aMistypedAppendDoesNotBecomeAReplacement() {
        assertThatThrownBy(() -> new StrictParameters()
                        .getConverter(boolean.class, boolean.class, null)
                        .fromString("yes"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("true or false");
    }
}
