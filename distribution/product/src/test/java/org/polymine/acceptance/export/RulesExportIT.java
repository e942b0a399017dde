package org.polymine.acceptance.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pmml4s.model.AssociationModel;
import org.pmml4s.model.Model;
import org.polymine.acceptance.Product;

/** Rules from files, put to use by the commands and by another program. */
class RulesExportIT {
    private static final String TASK = """
            format: 1
            name: shop
            steps:
              june:   {source: june.csv, roles: {order: transaction, code: item}}
              groups: {source: groups.csv}
              rules:  {mine: fp-growth, data: june, params: {min-count: 2, min-confidence: 0.7}}
              broad:  {mine: eclat, data: june, hierarchy: groups, params: {min-count: 2, min-confidence: 1, levels: kind}}
              again:  {retest: broad, data: june}
              offers: {apply: rules, data: june, top: 1}
            """;

    @Test
    void areRetestedAppliedAndReadByPmml4s(@TempDir Path folder) throws Exception {
        Product product = new Product(folder);
        product.write("june.csv", "order,code\n1,1.10\n1,2.5\n2,1.10\n2,2.5\n3,1.10\n3,2.5\n4,1.10\n5,1.1\n6,3.0\n");
        product.write("groups.csv", "code,kind\n1.10,<a&b>\n1.1,<a&b>\n2.5,c\n3.0,d\n");
        product.write("shop.yaml", TASK);
        assertThat(product.run("run", "shop.yaml", "--out", "out", "--format", "csv")
                        .out())
                .isEqualTo(
                        "basket,rank,item,confidence,lift,antecedent,consequent,significant\n4,1,2.5,0.75,1.5,1.10,2.5,no\n");

        product.write("july.csv", "code,note,order\n2.5,x,a\n2.5,x,b\n1.1,x,c\n1.10,x,d\n");
        assertThat(product.run("retest", "out/broad.result", "july.csv", "--format", "csv")
                        .csv())
                .extracting(rule -> rule.get("antecedent"), rule -> rule.get("consequent"), rule -> rule.get("status"))
                .containsExactly(tuple("kind=c", "kind=<a&b>", "reversed"));
        assertThat(product.run("apply", "out/rules.result", "july.csv", "--format", "csv")
                        .column("item"))
                .containsExactly("1.10", "1.10", "2.5");

        String pmml = product.run("export", "out/broad.result", "--as", "pmml").out();
        OtherScorers.SCHEMA.validate(new StreamSource(new StringReader(pmml)));
        AssociationModel read = (AssociationModel) Model.fromString(pmml);
        assertThat(read.numberOfTransactions()).isEqualTo(6);
        assertThat(read.associationRules()).singleElement().satisfies(rule -> {
            assertThat(onlyItem(read, rule.antecedent())).isEqualTo("kind=c");
            assertThat(onlyItem(read, rule.consequent())).isEqualTo("kind=<a&b>");
            assertThat(rule.support()).isEqualTo(0.5);
            assertThat(rule.confidence()).isEqualTo(1);
        });
    }

    private static String onlyItem(AssociationModel model, String itemset) {
        String id = Stream.of(model.itemsets())
                .filter(set -> set.id().equals(itemset))
                .findFirst()
                .orElseThrow()
                .itemRefs()
                .head()
                .itemRef();
        return Stream.of(model.items())
                .filter(item -> item.id().equals(id))
                .findFirst()
                .orElseThrow()
                .value()
                .toString();
    }
}
