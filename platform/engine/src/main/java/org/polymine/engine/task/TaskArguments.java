package org.polymine.engine.task;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.polymine.api.RefusedException;

/**
 * What a run gives for a task's parameters.
 *
 * @param today the day from which words such as {@code last-month} count
 * @param trial whether a parameter that has no value gets a stand-in, so that the document can be checked
 */
public record TaskArguments(Map<String, String> given, LocalDate today, boolean trial) {
    /** For a run that starts now. The day is UTC's, since the machine's time zone must change nothing. */
    public static TaskArguments of(Map<String, String> given) {
        return new TaskArguments(given, LocalDate.now(ZoneOffset.UTC), false);
    }

    public static TaskArguments forTrial() {
        return new TaskArguments(Map.of(), LocalDate.now(ZoneOffset.UTC), true);
    }

    /** Every parameter's value, by name. */
    public Map<String, String> resolve(List<TaskParameter> parameters) {
        List<String> names = parameters.stream().map(TaskParameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw new RefusedException("The task has no parameter '" + name + "'. It has "
                        + (names.isEmpty() ? "none" : String.join(", ", names)) + ".");
            }
        }
        Map<String, String> values = new LinkedHashMap<>();
        parameters.forEach(parameter -> values.put(parameter.name(), parameter.resolve(typed(parameter), today)));
        return values;
    }

    private String typed(TaskParameter parameter) {
        return Optional.ofNullable(given.getOrDefault(parameter.name(), parameter.byDefault()))
                .or(() -> Optional.of(parameter.type().standIn()).filter(standIn -> trial))
                .orElseThrow(() -> new RefusedException(
                        "The task needs a value for its parameter '" + parameter.name() + "', which has no default."));
    }
}
