package org.polymine.web.internal.console.rules;

import java.util.Optional;
import org.polymine.api.FieldType;
import org.polymine.api.Schema;
import org.polymine.service.result.PartQuery;
import org.polymine.service.result.ResultDetails;
import org.polymine.service.result.ResultId;
import org.polymine.service.rule.RuleCounts;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.result.PartReader;

/** The association rules of one result. */
record RuleSource(Access access, ResultDetails result, PartReader reader) {

    ResultId id() {
        return result.info().id();
    }

    String part() {
        return reader.part().name();
    }

    Schema schema() {
        return reader.part().schema();
    }

    RuleCounts count(PartQuery query) {
        return access.rules().count(access.caller(), id(), part(), query);
    }

    /** Empty for a result that has kept none. */
    Optional<PartReader> baskets() {
        return result.part(ResultDetails.Form.BASKETS).map(part -> new PartReader(access, id(), part));
    }

    boolean isWeighted() {
        return schema().field("count").type() == FieldType.NUMERIC
                || baskets()
                        .filter(baskets ->
                                baskets.part().schema().find("weight").isPresent())
                        .isPresent();
    }
}
