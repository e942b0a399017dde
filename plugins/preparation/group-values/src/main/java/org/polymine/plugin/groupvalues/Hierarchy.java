package org.polymine.plugin.groupvalues;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.polymine.api.RefusedException;
import org.polymine.kernels.words.Phrases;
import org.polymine.kernels.words.TypedText;
import org.polymine.kernels.words.Vocabulary;

/**
 * A concept hierarchy, typed in one of three ways: {@code group: member, member} on each line; {@code child,parent} on
 * each line; or a table in which each line holds a value and then all its ancestors.
 */
final class Hierarchy {
    /** A colon between digits is part of a time, and one after a separator is part of a cell. */
    private static final Pattern GROUP =
            Pattern.compile("\\s*(\"[^\"]*\"|[^\",;\\t|]+?)\\s*(?:(?<!\\d):|:(?!\\d))(.*)");

    private static final String FORMS = " Write 'group: member, member' or 'member,group' on each line.";

    private record Entry(int line, String value, List<String> ancestors) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** Values that belong to a group of their own name, and so reach it in their first step. */
    private final Map<String, String> namesakes = new LinkedHashMap<>();

    private final List<String> header = new ArrayList<>();

    /** In a table a name may recur at several levels, so only a value's own line counts. */
    private boolean chained = true;

    Hierarchy(String text) {
        List<TypedText.Line> lines = TypedText.lines(text).stream()
                .filter(line -> !line.text().strip().matches("#(\\s.*)?"))
                .dropWhile(Hierarchy::isTitle)
                .toList();
        if (lines.isEmpty()) {
            throw new RefusedException("The hierarchy holds no group." + FORMS);
        } else if (GROUP.matcher(lines.get(0).text()).matches()) {
            lines.forEach(this::readGroup);
        } else {
            readTable(lines);
        }
        if (chained) {
            refuseCircles();
        }
    }

    /** A spreadsheet pads a title with empty cells. */
    private static boolean isTitle(TypedText.Line line) {
        char separator = TypedText.separator(line.text());
        return !GROUP.matcher(line.text()).matches()
                && TypedText.cells(line.text(), separator).size() > 1
                && filled(line.text(), separator).size() == 1;
    }

    private void readGroup(TypedText.Line line) {
        Matcher group = GROUP.matcher(line.text());
        if (!group.matches()) {
            throw mistake(line.number(), "it does not begin with a group and a colon, as the first line does." + FORMS);
        }
        List<String> name = filled(group.group(1), ',');
        List<String> members = filled(group.group(2), TypedText.separator(group.group(2)));
        if (name.isEmpty() || members.isEmpty()) {
            throw mistake(line.number(), "a group needs a name and at least one member." + FORMS);
        }
        members.forEach(member -> add(new Entry(line.number(), member, name)));
    }

    private void readTable(List<TypedText.Line> lines) {
        char separator = TypedText.separator(lines.get(0).text());
        header.addAll(filled(lines.get(0).text(), separator));
        chained = header.size() <= 2;
        for (TypedText.Line line : lines) {
            List<String> cells = TypedText.cells(line.text(), separator);
            List<String> path =
                    cells.stream().takeWhile(cell -> !cell.isEmpty()).toList();
            if (path.isEmpty() || cells.stream().skip(path.size()).anyMatch(cell -> !cell.isEmpty())) {
                throw mistake(line.number(), "a cell is empty, though a later one is not.");
            } else if (cells.size() < 2) {
                throw mistake(line.number(), "'" + path.get(0) + "' has no group." + FORMS);
            } else if (path.size() > header.size()) {
                throw mistake(
                        line.number(),
                        "it has more cells than the first line. Put a name in quotes if it holds the separator.");
            } else if (path.size() > 1) {
                add(new Entry(line.number(), path.get(0), path.subList(1, path.size())));
            }
        }
    }

    private static List<String> filled(String text, char separator) {
        return TypedText.cells(text, separator).stream()
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private void add(Entry entry) {
        String key = TypedText.key(entry.value());
        if (chained && key.equals(TypedText.key(entry.ancestors().get(0)))) {
            namesakes.put(key, entry.ancestors().get(0));
            return;
        }
        Entry earlier = entries.putIfAbsent(key, entry);
        if (earlier != null && !keys(earlier).equals(keys(entry))) {
            throw mistake(
                    entry.line(),
                    "'" + entry.value() + "' is put under " + Phrases.some(entry.ancestors()) + ", but line "
                            + earlier.line() + " puts it under " + Phrases.some(earlier.ancestors())
                            + ". A value can have only one group.");
        }
    }

    private static List<String> keys(Entry entry) {
        return entry.ancestors().stream().map(TypedText::key).toList();
    }

    private @Nullable Entry parent(Entry entry) {
        return entries.get(TypedText.key(entry.ancestors().get(0)));
    }

    private void refuseCircles() {
        Set<Entry> sound = new HashSet<>();
        for (Entry start : entries.values()) {
            Set<Entry> passed = new HashSet<>();
            for (Entry entry = start; entry != null && !sound.contains(entry); entry = parent(entry)) {
                if (!passed.add(entry)) {
                    throw mistake(
                            entry.line(),
                            "'" + entry.value() + "' lies within itself, by way of '"
                                    + entry.ancestors().get(0) + "'.");
                }
            }
            sound.addAll(passed);
        }
    }

    private static RefusedException mistake(int line, String cause) {
        return new RefusedException("Line " + line + " of the hierarchy: " + cause);
    }

    /** The steps that a level stands for, which is a number of them or a name in the table's first line. */
    int steps(String level) {
        List<Integer> named = new Vocabulary(header).find(level);
        if (level.strip().matches("[1-9][0-9]{0,8}")) {
            return Integer.parseInt(level.strip());
        } else if (named.size() == 1 && named.get(0) > 0) {
            return named.get(0);
        }
        throw new RefusedException("The level must be a number of steps from 1 up"
                + (header.isEmpty() ? "" : ", or one of " + Phrases.some(header.subList(1, header.size())))
                + ", but is '" + level + "'.");
    }

    /** The values that have a group. */
    List<String> values() {
        return entries.values().stream().map(Entry::value).toList();
    }

    /** The group that many steps above a value, or the highest one short of that; empty for a value that has none. */
    Optional<String> climb(String value, int steps) {
        String key = TypedText.key(value);
        String group = namesakes.get(key);
        int left = group == null ? steps : steps - 1;
        for (Entry entry = entries.get(key); entry != null && left > 0; entry = chained ? parent(entry) : null) {
            int taken = Math.min(left, entry.ancestors().size());
            group = entry.ancestors().get(taken - 1);
            left -= taken;
        }
        return Optional.ofNullable(group);
    }
}
