package org.polymine.plugin.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.polymine.api.Baskets;
import org.polymine.api.Column;
import org.polymine.api.Context;
import org.polymine.api.Dataset;
import org.polymine.api.Table;
import org.polymine.api.TableWriter;
import org.polymine.kernels.patterns.Census;
import org.polymine.kernels.patterns.ItemOrder;
import org.polymine.kernels.patterns.RankedBaskets;

/**
 * The baskets dealt out like cards, into tables that the platform keeps on disk. A partition is some of those piles, so
 * each is a fair sample of the whole and none is much smaller than another, however the input is sorted.
 */
final class Piles {
    private static final int PILES = 64;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Context context;
    private final Census census;
    private final List<Dataset> piles;
    private final int partitions;
    private long dealt;
    private long items;

    Piles(Baskets baskets, int itemsInAPartition, Context context) {
        this.context = context;
        census = new Census(baskets.labels().size());
        List<TableWriter> writers = Stream.generate(
                        () -> context.write(baskets.rows().schema()))
                .limit(Math.min(PILES, baskets.rows().rowCount()))
                .toList();
        List<TableWriter.Section> sections =
                writers.stream().map(writer -> writer.section(0)).toList();
        baskets.rows().forEachBatch(batch -> deal(batch, sections));
        sections.forEach(TableWriter.Section::close);
        piles = writers.stream().map(TableWriter::finish).toList();
        partitions = (int) Math.min(piles.size(), (items - 1) / itemsInAPartition + 1);
    }

    private void deal(Table batch, List<TableWriter.Section> sections) {
        census.add(batch);
        Column.Items baskets = Census.items(batch);
        Column.Whole weights = Census.weights(batch);
        items += baskets.start(baskets.size());
        for (int basket = 0; basket < baskets.size(); basket++, dealt++) {
            context.checkCancelled();
            // Each round starts at another pile, so that input with a period is spread too.
            long firstPile = (dealt / sections.size() * GOLDEN_RATIO) >>> Integer.SIZE;
            TableWriter.Section pile = sections.get((int) ((firstPile + dealt) % sections.size()));
            int[] codes = baskets.get(basket);
            pile.items(codes, codes.length);
            if (weights != null) {
                pile.whole(weights.get(basket));
            }
            pile.endRow();
        }
    }

    Census census() {
        return census;
    }

    int partitions() {
        return partitions;
    }

    RankedBaskets read(int partition, ItemOrder order) {
        int first = partition * piles.size() / partitions;
        int end = (partition + 1) * piles.size() / partitions;
        List<List<Table>> batches = context.parallel(end - first, pile -> {
            List<Table> read = new ArrayList<>();
            piles.get(first + pile).forEachBatch(read::add);
            return read;
        });
        return new RankedBaskets(order, batches.stream().flatMap(List::stream).toList());
    }
}
