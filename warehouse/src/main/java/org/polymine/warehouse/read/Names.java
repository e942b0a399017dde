package org.polymine.warehouse.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes columns' names distinct, and tells what a name suggests about its column. */
final class Names {
    private static final Set<String> ID_WORDS = Set.of("id", "ids", "uuid", "guid");
    private static final Set<String> ID_ENDINGS = Set.of("key", "code", "no", "nr", "number", "ref", "sku", "#");
    private static final Set<String> ID_NAMES = Set.of(
            "tid",
            "pid",
            "uid",
            "rid",
            "idx",
            "row",
            "rowid",
            "rownum",
            "rownames",
            "unnamed0",
            "userid",
            "customerid",
            "custid",
            "clientid",
            "orderid",
            "itemid",
            "productid",
            "patientid",
            "recordid",
            "memberid",
            "accountid",
            "transactionid",
            "serial",
            "编号",
            "序号",
            "番号");
    private static final Set<String> RECORDS = Set.of(
            "index",
            "case",
            "record",
            "obs",
            "observation",
            "sample",
            "subject",
            "patient",
            "customer",
            "client",
            "person",
            "respondent",
            "participant",
            "student",
            "user",
            "node",
            "point",
            "instance",
            "example",
            "entry",
            "line",
            "order",
            "transaction",
            "basket",
            "name");
    private static final Set<String> TRANSACTIONS = Set.of(
            "order", "transaction", "basket", "visitor", "visit", "session", "invoice", "receipt", "cart", "ticket");
    private static final Pattern TRANSACTION_NAMES = Pattern.compile(
            "tid|(order|transaction|basket|session|invoice)(id|no)|(订单|交易|小票|注文|주문|거래)(号|编号|番号|번호|id)?");
    private static final Set<String> CODED =
            Set.of("item", "product", "article", "page", "zip", "postcode", "invoice", "ticket");
    private static final Set<String> MEASURES = Set.of(
            "x",
            "y",
            "t",
            "time",
            "second",
            "minute",
            "hour",
            "day",
            "week",
            "month",
            "quarter",
            "year",
            "period",
            "age",
            "step",
            "size",
            "dose",
            "level",
            "rank",
            "value",
            "count",
            "length",
            "weight",
            "height",
            "distance",
            "temperature",
            "feature",
            "f",
            "a",
            "v");

    private Names() {}

    /** Blank names become {@code column 3}, and repeats {@code name 2}, avoiding the names that the file gives. */
    static List<String> distinct(List<String> given) {
        Set<String> reserved = new HashSet<>(given);
        Set<String> taken = new HashSet<>();
        Map<String, Integer> repeats = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (String original : given) {
            String base = original.isEmpty() ? "column " + (names.size() + 1) : original;
            String name = base;
            while ((!name.equals(original) && reserved.contains(name)) || !taken.add(name)) {
                name = base + " " + (repeats.merge(base, 1, Integer::sum) + 1);
            }
            names.add(name);
        }
        return names;
    }

    /** Nobody could type a name with the no-break spaces that copying from a web page leaves. */
    static String withPlainSpaces(String name) {
        return name.replace('\u00A0', ' ');
    }

    /** {@code customerID} and {@code customer_id} both give "customer" and "id". */
    private static List<String> words(String name) {
        String spaced = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").replaceAll("[^\\p{L}\\p{N}#]+", " ");
        return List.of(spaced.strip().toLowerCase(Locale.ROOT).split(" ", -1));
    }

    static boolean suggestsId(String name) {
        List<String> words = words(name);
        String last = words.get(words.size() - 1);
        return ID_WORDS.contains(words.get(0))
                || ID_WORDS.contains(last)
                || ID_ENDINGS.contains(last)
                || ID_NAMES.contains(String.join("", words));
    }

    /** Whether the name is that of the thing a row describes, such as "patient". */
    static boolean suggestsRecord(String name) {
        return RECORDS.contains(String.join("", words(name)));
    }

    static boolean suggestsTransaction(String name) {
        List<String> words = words(name);
        return (TRANSACTIONS.contains(words.get(0)) && (words.size() == 1 || suggestsId(name)))
                || TRANSACTION_NAMES.matcher(String.join("", words)).matches();
    }

    /** Whether the column's numbers are likely to be codes, among which a word is nothing strange. */
    static boolean suggestsCodes(String name) {
        return suggestsId(name) || CODED.contains(String.join("", words(name)));
    }

    static boolean suggestsMeasure(String name) {
        return words(name).stream()
                .map(word -> word.replaceFirst("(s|[0-9]+)$", ""))
                .anyMatch(MEASURES::contains);
    }
}
