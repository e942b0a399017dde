package org.polymine.engine.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.polymine.engine.Fixtures.column;
import static org.polymine.engine.Fixtures.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.polymine.api.Descriptor;
import org.polymine.api.MiningFunction;
import org.polymine.api.Table;

class EventInputsTest {
    private final List<String> warnings = new ArrayList<>();

    private Table shape(MiningFunction function, String header, String... rows) {
        return Inputs.shape(
                table(header, rows),
                new Descriptor("method", "", "", function, Set.of(), ""),
                List.of(),
                warnings::add);
    }

    private Table sequences(String header, String... rows) {
        return shape(MiningFunction.SEQUENCE, header, rows);
    }

    private Table holdings(String header, String... rows) {
        return shape(MiningFunction.RECOMMENDATION, header, rows);
    }

    @Test
    void ordersEventsAndGathersThoseOfOneMoment() {
        Table elements = sequences(
                "unit,day,event",
                "u,10,b",
                "v,,a",
                "u,-0.5,c",
                "u,-2,c",
                "u,0,b",
                "u,-0,a",
                "u,0,b",
                ",1,a",
                "w,1,",
                "u,9,a");
        assertThat(column(elements, "sequence")).containsExactly(0L, 0L, 0L, 0L, 0L, 1L, 2L);
        assertThat(elements.quantity("time").toDoubles()).startsWith(new double[] {-2, -0.5, 0, 9, 10}, within(1e-9));
        assertThat(column(elements, "items").toString()).isEqualTo("[[c], [c], [a, b], [a], [b], [], []]");
        assertThat(String.join("\n", warnings))
                .contains(
                        "'unit' was taken as the sequence, 'day' as the time and 'event' as the item",
                        "Left out 1 row with no 'unit'",
                        "Left out 1 row with no 'day'",
                        "no 'event' in 1 row",
                        "Merged 1 repeat");
    }

    @Test
    void saysThatTheTransactionComesBeforeAnId() {
        assertThat(column(
                        sequences("user:id,order:transaction,day:time,item:item", "u,o1,1,a", "u,o2,2,b"), "sequence"))
                .containsExactly(0L, 1L);
        assertThat(warnings).singleElement().asString().contains("'order' names the sequence", "'user'");
    }

    @Test
    void saysWhatSequencesNeed() {
        assertThatThrownBy(() -> sequences("visitor:transaction,page:item", "a,b"))
                .hasMessageContainingAll("when each item came", "role time", "fp-growth");
        assertThatThrownBy(() -> sequences("a,b,c", "x,1,2", "x,2,3")).hasMessageContaining("when each item came");
        assertThatThrownBy(() -> sequences("a:transaction,b:time,c:item", "x,soon,y"))
                .hasMessageContaining("'b' must hold numbers, dates or timestamps");
        assertThatThrownBy(() -> sequences("row:id,b:time,c:item,user", "r1,1,y,u", "r2,2,y,u"))
                .hasMessageContaining("No value of 'row' repeats");
        assertThatThrownBy(() -> sequences("a:transaction,b:time,c:item,d:time", "x,1,y,2"))
                .hasMessageContaining("one column with the role time");
        assertThatThrownBy(() -> sequences("a:transaction,b:time,c:item", "x,Infinity,y"))
                .hasMessageContaining("infinite");
    }

    @Test
    void makesOneRowOfEachCustomersItem() {
        Table rows = holdings("user,film,stars", "v,b,1", "u,b,2", "u,a,", "u,b,5", "w,,3");
        assertThat(rows.schema().field("customer").labels()).containsExactly("u", "v", "w");
        assertThat(column(rows, "customer")).containsExactly("u", "u", "v");
        assertThat(column(rows, "item")).containsExactly("a", "b", "b");
        assertThat(column(rows, "rating")).containsExactly(null, 3.5, 1.0);
        assertThat(String.join("\n", warnings))
                .contains("'stars' as the rating", "Merged 1 repeat", "held but not rated");
    }

    @Test
    void readsNoRatingUnlessItIsPlainOrAskedFor() {
        assertThat(holdings("price,item:item,user:id", "3,a,u", "4,b,u").columns())
                .hasSize(2);
        assertThat(warnings).singleElement().asString().contains("The role target", "'price'");
        assertThatThrownBy(() -> holdings("a,b,c", "x,y,z")).hasMessageContaining("cannot tell");
        assertThatThrownBy(() -> holdings("a,b,c:target", "x,y,z")).hasMessageContaining("would be the rating");
    }
}
