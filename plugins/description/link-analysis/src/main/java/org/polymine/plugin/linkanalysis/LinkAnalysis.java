package org.polymine.plugin.linkanalysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.polymine.api.Algorithm;
import org.polymine.api.Capability;
import org.polymine.api.ColumnName;
import org.polymine.api.Context;
import org.polymine.api.Descriptor;
import org.polymine.api.Drawing;
import org.polymine.api.MiningFunction;
import org.polymine.api.Param;
import org.polymine.api.Report;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.words.Listing;

/**
 * Measures a graph: degree and triangles, PageRank (Brin and Page 1998), hubs and authorities (Kleinberg 1999), betweenness (Brandes
 * 2001) and closeness, and communities by modularity (Blondel et al. 2008). All but betweenness and closeness take time about linear in
 * the links. Those two take nodes x links, and in a large graph are estimated from a sample of sources (Brandes and Pich 2007).
 */
@Component
public final class LinkAnalysis implements Algorithm<LinkAnalysis.Params> {
    /** What several rows for one link mean. */
    public enum Repeats {
        ADD,
        ONCE
    }

    /** The length of a link in a shortest path. */
    public enum Length {
        ONE,
        WEIGHT,
        INVERSE_WEIGHT
    }

    public record Params(
            @Param(
                    help =
                            "The column where a link starts. By default, one named like source or from, or else the first.")
            @Nullable
            ColumnName from,

            @Param(help = "The column where it ends.") @Nullable
            ColumnName to,

            @Param(help = "Whether a link goes one way only.", defaultValue = "false")
            boolean directed,

            @Param(
                    help = "Whether the rows of one link add their weights, or count once with the greatest.",
                    defaultValue = "add")
            Repeats repeats,

            @Param(help = "The length of a link, for betweenness and closeness.", defaultValue = "one")
            Length length,

            @Param(
                    help = "The chance that PageRank's walker follows a link.",
                    defaultValue = "0.85",
                    range = "[0, 0.99]",
                    advanced = true)
            double damping,

            @Param(
                    help = "How many nodes shortest paths start from. By default all, unless the graph is large.",
                    range = "[1, )",
                    advanced = true)
            @Nullable
            Integer sources) {}

    @Override
    public Descriptor descriptor() {
        return new Descriptor(
                "link-analysis",
                "Link analysis",
                "Finds the central nodes and the communities of a graph whose rows are links, and draws it.",
                MiningFunction.DESCRIPTION,
                Set.of(
                        Capability.NUMERIC_INPUTS,
                        Capability.NOMINAL_INPUTS,
                        Capability.MISSING_VALUES,
                        Capability.WEIGHTS),
                "S. Brin and L. Page, The anatomy of a large-scale hypertextual Web search engine, 1998; J. Kleinberg, Authoritative sources in a"
                        + " hyperlinked environment, 1999; U. Brandes, A faster algorithm for betweenness centrality, 2001; V. Blondel et al., Fast"
                        + " unfolding of communities in large networks, 2008");
    }

    @Override
    public Class<Params> parameterType() {
        return Params.class;
    }

    @Override
    public Result run(Table input, Params params, Context context) {
        List<String> notes = new ArrayList<>();
        Links links = new Links(input, params, notes::add);
        Graph out = links.outgoing();
        Graph in = params.directed() ? out.reversed() : out;
        Graph both = params.directed() ? out.bothWays() : out;
        double[] pageRank = Walks.pageRank(out, params.damping(), context);
        Walks.Hits hits = new Walks.Hits(out, in, context, notes::add);
        context.progress(0.1);
        Communities communities = Communities.of(both, context);
        Paths paths = new Paths(out, params, context, notes::add);
        long[] triangles = both.triangles(context);

        List<Integer> ranked = IntStream.range(0, out.size())
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -pageRank[node]))
                .toList();
        Listing<Integer> nodes = new Listing<>(ranked)
                .text("node", links::name)
                .whole(
                        "degree",
                        node -> params.directed() ? (long) out.degree(node) + in.degree(node) : out.degree(node))
                .number("pagerank", node -> pageRank[node])
                .number("betweenness", paths::betweenness)
                .number("closeness", paths::closeness)
                .whole("community", node -> communities.of(node) + 1L)
                .number("hub", hits::hub)
                .number("authority", hits::authority)
                .whole("triangles", node -> triangles[node])
                .number("strength", both::strength);
        if (params.directed()) {
            nodes.whole("in_degree", in::degree).whole("out_degree", out::degree);
        }
        Report drawn = linkReport(links, ranked, params.directed());
        return Result.of("nodes", nodes.report().drawn(new Drawing.Bars("PageRank", "node", List.of("pagerank"))))
                .with("communities", communityReport(links, ranked, communities))
                .with(
                        "links",
                        drawn.drawn(new Drawing.Graph(
                                        "The graph, coloured by community",
                                        "nodes",
                                        "pagerank",
                                        "community",
                                        params.directed()))
                                .featured())
                .withFigure("nodes", out.size())
                .withFigure("links", drawn.table().rowCount())
                .withFigure(
                        "components",
                        Communities.connected(both, new int[both.size()]).count())
                .withFigure("communities", communities.count())
                .withFigure("modularity", communities.modularity())
                .withWarnings(notes);
    }

    /** The links among the highest ranked nodes come first. */
    private static Report linkReport(Links links, List<Integer> ranked, boolean directed) {
        Graph graph = links.outgoing();
        int[] places = new int[graph.size()];
        IntStream.range(0, places.length).forEach(place -> places[ranked.get(place)] = place);
        int[] starts = graph.starts();
        return new Listing<>(IntStream.range(0, graph.arcs())
                        .filter(arc -> directed || starts[arc] < graph.target(arc))
                        .mapToLong(arc ->
                                ((long) Math.max(places[starts[arc]], places[graph.target(arc)]) << Integer.SIZE) | arc)
                        .sorted()
                        .mapToObj(key -> (int) key)
                        .toList())
                .text("from", arc -> links.name(starts[arc]))
                .text("to", arc -> links.name(graph.target(arc)))
                .number("weight", graph::weight)
                .report();
    }

    private static Report communityReport(Links links, List<Integer> ranked, Communities communities) {
        Map<Integer, List<Integer>> members =
                ranked.stream().collect(groupingBy(communities::of, TreeMap::new, Collectors.toList()));
        return new Listing<>(List.copyOf(members.entrySet()))
                .whole("community", community -> community.getKey() + 1L)
                .whole("nodes", community -> community.getValue().size())
                .text(
                        "leading_nodes",
                        community -> community.getValue().stream()
                                .limit(5)
                                .map(links::name)
                                .collect(joining(", ")))
                .report();
    }
}
