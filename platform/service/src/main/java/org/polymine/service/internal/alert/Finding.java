package org.polymine.service.internal.alert;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.polymine.service.internal.home.Descriptions;

/**
 * That a condition holds.
 *
 * @param marks what is wrong, without the details that vary; it is news only where the open alert lacks one of them
 * @param cases whether each mark is a case, which is remembered for as long as the condition holds, and so is news only once
 */
public record Finding(
        String title,
        String message,
        Set<String> marks,
        @Nullable Long run,
        boolean cases) {
    public Finding(String title, String message, Set<String> marks, @Nullable Long run) {
        this(title, message, marks, run, false);
    }

    /** A reason that differs only in its numbers, such as a count of rows or a period, is the same reason. */
    public static Set<String> marksOfFailure(String reason) {
        return Set.of(Descriptions.cut(reason).replaceAll("[0-9][0-9,.]*", "#"));
    }

    /** Silence would pass for good news. */
    static Finding unchecked(Rule rule, String reason, @Nullable Long run) {
        return new Finding(
                "The alert rule " + rule.saved().name() + " cannot be checked", reason, marksOfFailure(reason), run);
    }
}
