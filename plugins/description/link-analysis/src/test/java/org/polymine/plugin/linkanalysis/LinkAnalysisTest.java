package org.polymine.plugin.linkanalysis;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.kernels.description.Invented.column;
import static org.polymine.kernels.description.Invented.rows;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jgrapht.alg.scoring.BetweennessCentrality;
import org.jgrapht.alg.scoring.PageRank;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.junit.jupiter.api.Test;
import org.polymine.api.Result;
import org.polymine.api.Table;
import org.polymine.kernels.description.Invented;
import org.polymine.testkit.ConformanceKit;
import org.polymine.testkit.SharedFiles;
import org.polymine.testkit.Trial;

class LinkAnalysisTest extends ConformanceKit {
    @Override
    protected int manyRows() {
        return 600;
    }

    @Override
    protected Optional<Table> specimen(int rows) {
        Invented data = new Invented(rows, rows);
        return Optional.of(data.category(
                        "from", row -> row % 3 + "-" + data.random().nextInt(20))
                .category(
                        "to",
                        row -> (row % 10 == 0 ? data.random().nextInt(3) : row % 3) + "-"
                                + data.random().nextInt(20))
                .table());
    }

    /** A link is two letters. */
    private static Table links(String... links) {
        return new Invented(links.length, 1)
                .category("a", row -> links[row].substring(0, 1))
                .category("b", row -> links[row].substring(1))
                .table();
    }

    private static Map<Object, Map<String, Object>> nodes(Result result) {
        return rows(result, "nodes").stream().collect(toMap(row -> row.get("node"), row -> row));
    }

    @Test
    void matchesTheKarateClubAndReachesTheBestModularity() {
        Result result = trial().run(Trial.read(SharedFiles.path("data/graphs/karate-edges.csv")));
        Map<Object, Map<String, Object>> nodes = nodes(result);
        assertThat(Trial.rows(Trial.read(SharedFiles.path("reference/karate.tsv"))))
                .hasSize(34)
                .allSatisfy(expected -> {
                    for (String measure : List.of("degree", "pagerank", "betweenness", "closeness", "triangles")) {
                        assertThat(((Number) nodes.get(expected.get("node").toString())
                                                .get(measure))
                                        .doubleValue())
                                .as(measure)
                                .isCloseTo(
                                        ((Number) expected.get(measure)).doubleValue(),
                                        within(measure.equals("betweenness") ? 1e-7 : 1e-10));
                    }
                });
        assertThat(result.figures().get("modularity").doubleValue()).isCloseTo(0.419790, within(1e-6));
    }

    @Test
    void agreesWithJGraphTOnDirectedWeightedGraphs() {
        for (int seed = 0; seed < 3; seed++) {
            Invented data = new Invented(70, seed);
            data.category("from", row -> "n" + row / 3)
                    .category(
                            "to",
                            row -> "n"
                                    + (row / 3 + 1 + row % 3 * 8 + data.random().nextInt(8)) % 30);
            data.number("weight", row -> 1 + data.random().nextInt(3));
            SimpleDirectedWeightedGraph<String, DefaultWeightedEdge> graph =
                    new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
            for (int row = 0; row < 70; row++) {
                graph.addVertex(data.label("from", row));
                graph.addVertex(data.label("to", row));
                graph.setEdgeWeight(
                        graph.addEdge(data.label("from", row), data.label("to", row)), data.value("weight", row));
            }
            Map<String, Double> ranks = new PageRank<>(graph, 0.85, 1000, 1e-14).getScores();
            Map<String, Double> between = new BetweennessCentrality<>(graph).getScores();

            assertThat(nodes(trial().param("directed", true)
                            .param("length", "weight")
                            .run(data.table())))
                    .hasSameSizeAs(ranks)
                    .allSatisfy((node, row) -> {
                        assertThat((Double) row.get("pagerank")).isCloseTo(ranks.get((String) node), within(1e-10));
                        assertThat((Double) row.get("betweenness")).isCloseTo(between.get((String) node), within(1e-9));
                    });
        }
    }

    /** The leading eigenvector of [[2, 1], [1, 1]] is in the golden ratio. */
    @Test
    void givesHubsAuthoritiesAndClosenessAsWorkedByHand() {
        Map<Object, Map<String, Object>> nodes =
                nodes(trial().param("directed", true).run(links("ac", "ad", "bc")));
        assertThat((Double) nodes.get("a").get("hub")).isCloseTo((Math.sqrt(5) - 1) / 2, within(1e-10));
        assertThat((Double) nodes.get("c").get("authority")).isCloseTo((Math.sqrt(5) - 1) / 2, within(1e-10));
        assertThat(nodes.get("c"))
                .containsEntry("closeness", 2.0 / 3)
                .containsEntry("hub", 0.0)
                .containsEntry("in_degree", 2L);
    }

    @Test
    void namesRepeatsAndLoops() {
        Table messy = links("ab", "ba", "bc", "cc", "ab");
        Result added = trial().run(messy);
        assertThat(column(added, "links", "weight")).containsExactly(3.0, 1.0);
        assertThat(String.join(" ", added.warnings())).contains("1 link from a node to itself", "2 repeated rows");
        assertThat(nodes(trial().param("repeats", "once").run(messy))).isEqualTo(nodes(trial().run(links("bc", "ab"))));
    }

    @Test
    void estimatesFromASampleAndSaysSo() {
        Table graph = specimen(600).orElseThrow();
        Result sampled = trial().param("sources", 30).run(graph);
        ToDoubleFunction<Result> total = result -> column(result, "nodes", "betweenness").stream()
                .mapToDouble(Double.class::cast)
                .sum();
        double exact = total.applyAsDouble(trial().run(graph));
        assertThat(total.applyAsDouble(sampled)).isCloseTo(exact, within(exact / 10));
        assertThat(sampled.warnings()).anyMatch(warning -> warning.contains("estimates"));
        assertThat(column(sampled, "communities", "nodes")).containsExactly(20L, 20L, 20L);
    }

    @Test
    void takesNoLoneSourceColumnForAnEnd() {
        Table table = new Invented(6, 1)
                .category("one", row -> "n" + row)
                .category("other", row -> "n" + (row + 1) % 6)
                .even("source", 2)
                .table();
        assertThat(column(trial().run(table), "nodes", "degree")).hasSize(6).containsOnly(2L);
    }
}
