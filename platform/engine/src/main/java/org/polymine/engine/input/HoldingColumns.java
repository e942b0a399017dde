package org.polymine.engine.input;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.polymine.api.Descriptor;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.RefusedException;
import org.polymine.api.Role;
import org.polymine.api.Schema;

/**
 * Where a table says which customer holds which item.
 *
 * @param owned null where each row is a basket, and so a customer with no name
 */
record HoldingColumns(
        @Nullable OwnedItems owned, Field item, @Nullable Field rating) {
    static final String ADVICE =
            "Give the customer's column the role transaction, the item's the role item and any rating the"
                    + " role target (--role COL=ROLE), or read the file with --layout baskets (one customer a line).";

    HoldingColumns {
        if (rating != null && (!Aim.isNumber(rating) || item.type() == FieldType.ITEMS)) {
            throw new RefusedException(
                    "The target '" + rating.name()
                            + "' would be the rating, which is a number for one item. Choose another, or give it the role ignore.");
        }
    }

    static HoldingColumns of(Schema schema, Descriptor method) {
        Field rating = schema.target().orElse(null);
        Optional<Field> baskets =
                OwnedItems.only(schema, Role.ITEM, method).filter(field -> field.type() == FieldType.ITEMS);
        if (baskets.isPresent() && OwnedItems.owner(schema, method).isEmpty()) {
            return new HoldingColumns(null, baskets.get(), rating);
        }
        List<Field> spare = OwnedItems.spare(schema);
        if (rating == null
                && spare.size() == 3
                && schema.fields().size() == 3
                && Aim.isNumber(spare.get(2))
                && !OwnedItems.isAmount(spare.get(2))) {
            rating = spare.get(2);
            spare = spare.subList(0, 2);
        }
        OwnedItems owned = OwnedItems.of(schema, spare, method)
                .orElseThrow(() -> new RefusedException(method.id()
                        + " needs customers and their items, and cannot tell where they are among the columns "
                        + Roles.names(schema.fields()) + ". " + ADVICE));
        return new HoldingColumns(owned, owned.item(), rating);
    }
}
