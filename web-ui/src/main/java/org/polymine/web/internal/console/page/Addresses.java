package org.polymine.web.internal.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.vaadin.flow.component.UI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import org.polymine.service.result.ResultId;

/** Where each object's page is. Pages link through these, and so need not know one another. */
public final class Addresses {
    public static final String TABLES = "/data";
    public static final String IMPORT = "/import";
    public static final String TASKS = "/tasks";
    public static final String WIZARD = "/new-task";
    public static final String EDITOR = "/edit-task";
    public static final String RUNS = "/runs";
    public static final String RESULTS = "/results";
    public static final String PLUGINS = "/plugins";

    private Addresses() {}

    public static String table(String reference) {
        return under(TABLES, reference);
    }

    public static String task(String name) {
        return under(TASKS, name);
    }

    public static String prepareTable(String reference) {
        return under("/prepare/table", reference);
    }

    public static String prepareTask(String name) {
        return under("/prepare/task", name);
    }

    public static String run(long id) {
        return RUNS + "/" + id;
    }

    public static String result(ResultId id) {
        return under(RESULTS + "/" + id.run(), id.step());
    }

    public static String comparison(long before, long after) {
        return "/compare/" + before + "/" + after;
    }

    public static String plugin(String reference) {
        return under(PLUGINS, reference);
    }

    public static String rehearsal(long id) {
        return "/rehearsals/" + id;
    }

    public static String under(String address, String segment) {
        return address + "/"
                + URLEncoder.encode(segment, UTF_8).replace("+", "%20").replace("%40", "@");
    }

    static String decode(String segment) {
        return URLDecoder.decode(segment.replace("+", "%2B"), UTF_8);
    }

    public static void open(String address) {
        UI.getCurrent().navigate(address.substring(1));
    }
}
