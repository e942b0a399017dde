package org.polymine.web.internal.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.polymine.api.RefusedException;
import org.polymine.service.run.RunState;

class JsonBodiesTest {
    record Draft(
            String name, @Nullable Integer days, @Nullable RunState state) {}

    private static Draft read(String json) {
        return JsonBodies.read(new ByteArrayInputStream(json.getBytes(UTF_8)), Draft.class);
    }

    @Test
    void aFileAsWindowsSavesItIsRead() {
        assertThat(read("\uFEFF{\"name\": \"夜间\",\r\n \"state\": \"queued\"}\r\n"))
                .isEqualTo(new Draft("夜间", null, RunState.QUEUED));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    '' | must be a JSON object
                    [] | must be a JSON object
                    {"name": hunter2} | not JSON, or repeats a key, near line 1
                    {"name": "a"} hunter2 | not JSON
                    {"name": "a", "name": "hunter2"} | repeats a key
                    {"name": "a", "day": 3} | unknown key 'day'. Its keys are name, days, state
                    {"name": null} | needs the key 'name'
                    {"name": "a", "days": "hunter2"} | wrong value for 'days'
                    {"name": "a", "days": 1.5} | wrong value for 'days'
                    {"name": "a", "state": "hunter2"} | wrong value for 'state'
                    """)
    void aRefusalNamesTheCauseAndQuotesNoValue(String json, String cause) {
        assertThatThrownBy(() -> read(json))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hunter2");
    }
}
