package org.polymine.service.result;

import java.util.List;
import org.polymine.service.rule.RuleKind;

/** Something that a part's row must meet. */
public sealed interface Condition {

    /** For a column of items, bounds are on their number. */
    record AtLeast(String column, double value) implements Condition {}

    record AtMost(String column, double value) implements Condition {}

    /** The value, or one of its items, holds this text in any letter case. */
    record Contains(String column, String text) implements Condition {}

    /** The value is this very label. */
    record Is(String column, String label) implements Condition {}

    /** An item is in one of some items columns or, where {@code present} is false, in none of them. */
    record Item(List<String> columns, String item, boolean present) implements Condition {}

    /** At least one of these items is not in the column. */
    record NotAll(String column, List<String> items) implements Condition {}

    /** An association rule is not of this kind. */
    record Hide(RuleKind kind) implements Condition {}
}
