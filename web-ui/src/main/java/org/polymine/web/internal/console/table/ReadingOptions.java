package org.polymine.web.internal.console.table;

import static org.polymine.web.internal.Words.key;
import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.combobox.ComboBoxVariant;
import com.vaadin.flow.component.html.Div;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.polymine.web.internal.console.widget.Terms;

/** The options of {@code docs/reading.md}. An empty field leaves the choice to the reader, and shows what it chose. */
final class ReadingOptions extends Div {
    private static final long serialVersionUID = 1;

    private static final List<String> COMMON_ENCODINGS = List.of(
            "UTF-8",
            "windows-1252",
            "ISO-8859-1",
            "UTF-16LE",
            "windows-1250",
            "windows-1251",
            "GB18030",
            "Big5",
            "Shift_JIS",
            "EUC-KR");

    private static final Map<String, String> WORDING = Map.ofEntries(
            Map.entry("layout=table", key("A table")),
            Map.entry("layout=baskets", key("One basket a line")),
            Map.entry("layout=flags", key("0/1 flags for items")),
            Map.entry("layout=sequences", key("One sequence a line (SPMF)")),
            Map.entry("format=delimited", key("Delimited")),
            Map.entry("format=arff", "ARFF"),
            Map.entry("format=xlsx", "XLSX"),
            Map.entry("format=sas", "SAS"),
            Map.entry("format=parquet", "Parquet"),
            Map.entry("format=jsonl", key("JSON Lines")),
            Map.entry("separator=comma", key("comma")),
            Map.entry("separator=semicolon", key("semicolon")),
            Map.entry("separator=tab", key("tab")),
            Map.entry("separator=bar", key("bar")),
            Map.entry("separator=space", key("space")),
            Map.entry("quote=none", key("none")),
            Map.entry("header=true", key("Yes")),
            Map.entry("header=false", key("No")),
            Map.entry("decimal=point", key("Point")),
            Map.entry("decimal=comma", key("Comma")),
            Map.entry("date-order=dmy", key("Day first")),
            Map.entry("date-order=mdy", key("Month first")),
            Map.entry("totals=keep", key("Keep")),
            Map.entry("totals=drop", key("Drop|data")));

    private final transient Map<String, ComboBox<String>> fields = new LinkedHashMap<>();
    private final transient Runnable changed;
    private final ComboBox<String> sheet;
    private boolean sheetsListed;

    ReadingOptions(String fileName, Runnable changed) {
        this.changed = changed;
        addClassName("reading-options");
        sheet = option("sheet", List.of());
        sheet.addClassName("wide");
        sheet.setVisible(fileName.matches("(?i).*\\.xls[xm]"));
        acceptAnything(sheet);
        ComboBox<String> range = option("range", List.of("all"));
        range.addClassName("wide");
        range.setVisible(sheet.isVisible());
        acceptAnything(range);
        option("layout", List.of("table", "baskets", "flags", "sequences")).addClassName("wide");
        option("encoding", encodings()).addClassName("wide");
        acceptAnything(option("separator", List.of("comma", "semicolon", "tab", "bar", "space")));
        acceptAnything(option("quote", List.of("\"", "'", "none")));
        option("header", List.of("true", "false"));
        acceptAnything(option("skip-lines", List.of("0", "1", "2", "3")));
        option("decimal", List.of("point", "comma"));
        option("date-order", List.of("dmy", "mdy"));
        option("totals", List.of("keep", "drop"));
        option("format", List.of("delimited", "arff", "xlsx", "sas", "parquet", "jsonl"))
                .setLabel(tr("File format"));
    }

    Map<String, String> values() {
        Map<String, String> values = new HashMap<>();
        fields.forEach((key, field) -> field.getOptionalValue().ifPresent(value -> values.put(key, value)));
        return values;
    }

    /** Only once, and not under a typed name, since new items clear the field. */
    void offerSheets(List<String> names) {
        if (!sheetsListed && !names.isEmpty() && sheet.isEmpty()) {
            sheetsListed = true;
            sheet.setItems(names);
            sheet.setVisible(true);
        }
    }

    void showGuesses(Map<String, String> settings) {
        fields.forEach((key, field) -> field.setPlaceholder(wording(key, settings.getOrDefault(key, tr("Automatic")))));
    }

    private ComboBox<String> option(String key, List<String> choices) {
        ComboBox<String> field = new ComboBox<>(Terms.label(key), choices);
        field.setItemLabelGenerator(value -> wording(key, value));
        field.setPlaceholder(tr("Automatic"));
        field.setClearButtonVisible(true);
        field.addThemeVariants(ComboBoxVariant.LUMO_SMALL);
        field.addValueChangeListener(event -> changed.run());
        fields.put(key, field);
        add(field);
        return field;
    }

    private static void acceptAnything(ComboBox<String> field) {
        field.addCustomValueSetListener(event -> field.setValue(event.getDetail()));
    }

    private static String wording(String key, String value) {
        String words = WORDING.get(key + "=" + value);
        return words == null ? value : tr(words);
    }

    private static List<String> encodings() {
        return Stream.concat(COMMON_ENCODINGS.stream(), Charset.availableCharsets().keySet().stream())
                .distinct()
                .toList();
    }
}
