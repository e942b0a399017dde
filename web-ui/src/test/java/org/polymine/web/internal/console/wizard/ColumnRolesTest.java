package org.polymine.web.internal.console.wizard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;
import org.polymine.api.Schema;

class ColumnRolesTest {
    private static Field column(String name, Role role) {
        return Field.of(name, FieldType.NOMINAL).withRole(role);
    }

    @Test
    void aColumnThatLosesTheTargetGetsItsOwnRoleBack() {
        ColumnRoles roles = new ColumnRoles(
                Schema.of(column("code", Role.ID), column("plan", Role.INPUT), column("left", Role.TARGET)));
        roles.assign("code", Role.TARGET);
        roles.assign("plan", Role.TARGET);
        assertThat(roles.changed()).isEqualTo(Map.of("plan", Role.TARGET, "left", Role.INPUT));
    }

    @Test
    void twoColumnsAreSuggestedAsTransactionAndItem() {
        ColumnRoles roles = new ColumnRoles(Schema.of(column("visitor", Role.ID), column("page", Role.INPUT)));
        roles.suggestBaskets();
        assertThat(roles.changed()).isEqualTo(Map.of("visitor", Role.TRANSACTION, "page", Role.ITEM));
    }

    @Test
    void rolesThatTheTableHasAreNotSuggestedOver() {
        ColumnRoles roles = new ColumnRoles(Schema.of(column("page", Role.ITEM), column("visitor", Role.TRANSACTION)));
        roles.suggestBaskets();
        assertThat(roles.changed()).isEmpty();
    }

    @Test
    void aTimeBesideTwoColumnsMakesSequences() {
        ColumnRoles roles = new ColumnRoles(Schema.of(
                column("visitor", Role.INPUT), Field.of("Time", FieldType.WHOLE), column("page", Role.INPUT)));
        roles.suggestTime();
        assertThat(roles.changed())
                .isEqualTo(Map.of("visitor", Role.TRANSACTION, "Time", Role.TIME, "page", Role.ITEM));
    }
}
