package org.polymine.cli.home;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.polymine.cli.terminal.Installation;
import org.polymine.cli.terminal.Listing;
import org.polymine.cli.terminal.Output;
import org.polymine.cli.terminal.Terminal;
import org.polymine.engine.table.Cells;
import org.polymine.service.rule.KnownRule;
import org.polymine.service.rule.Rule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Record association rules as known already, so that new ones stand out in every result.")
public final class KnownCommands {
    private static final String PATH = "known-rules";

    private final Installation installation;

    @Mixin
    HomeOption homeOption = new HomeOption();

    private record Added(int added) {}

    /** The items of a rule. */
    static final class Sides {
        @Option(names = "--if", required = true, paramLabel = "ITEM", description = "An item on the left; may repeat.")
        List<String> antecedent = new ArrayList<>();

        @Option(
                names = "--then",
                required = true,
                paramLabel = "ITEM",
                description = "An item on the right; may repeat.")
        List<String> consequent = new ArrayList<>();

        Query query() {
            return new Query(PATH).withEach("antecedent", antecedent).withEach("consequent", consequent);
        }

        Rule rule() {
            return new Rule(antecedent, consequent);
        }
    }

    public KnownCommands(Installation installation) {
        this.installation = installation;
    }

    @Command(description = "List the known rules, newest first.")
    void list(@Mixin Output output) throws IOException {
        try (HomeClient client = HomeClient.brief(installation, homeOption.home())) {
            output.print(new Listing<>(client.list(PATH, KnownRule.class))
                    .text("antecedent", rule -> Cells.text(rule.antecedent()))
                    .text("consequent", rule -> Cells.text(rule.consequent()))
                    .text("note", KnownRule::note)
                    .text("owner", KnownRule::owner)
                    .text("created", KnownRule::created)
                    .table());
        }
    }

    @Command(description = "Record a rule as known.")
    void add(
            @Mixin Sides sides,
            @Option(names = "--note", paramLabel = "TEXT", description = "Why it is no news.") @Nullable String note)
            throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            int added = client.post(sides.query().with("note", note).toString(), null, Added.class)
                    .added();
            Terminal.say(sides.rule() + (added > 0 ? " is now known." : " was known already, and keeps its note."));
        }
    }

    @Command(description = "Let a rule count as new again.")
    void remove(@Mixin Sides sides) throws IOException {
        try (HomeClient client = HomeClient.lasting(installation, homeOption.home())) {
            client.text("DELETE", sides.query().toString(), null);
            Terminal.say(sides.rule() + " counts as new again.");
        }
    }
}
