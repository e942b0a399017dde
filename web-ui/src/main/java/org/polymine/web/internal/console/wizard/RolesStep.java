package org.polymine.web.internal.console.wizard;

import com.vaadin.flow.component.Component;
import java.util.List;
import java.util.Optional;
import org.polymine.api.Role;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.widget.WizardStep;

/** Asks for the roles that the method's function needs, and lets every other column's be changed. */
record RolesStep(Choices choices) implements WizardStep {
    @Override
    public String title() {
        return "Roles";
    }

    @Override
    public String question() {
        return switch (choices.descriptor().function()) {
            case ASSOCIATION, SEQUENCE, RECOMMENDATION -> "Where are the baskets?";
            case CLASSIFICATION, REGRESSION, PREDICTION -> "What should be predicted, and from what?";
            case CLUSTERING -> "Which columns make rows similar?";
            case PREPARATION -> "Which columns should be prepared?";
        };
    }

    @Override
    public Component form() {

        return Markup.div(
                "stack", Markup.hint(guidance()), new RolesForm(choices.roles(), choices.descriptor(), needed()));
    }

    private String guidance() {
        return switch (choices.descriptor().function()) {
            case ASSOCIATION, SEQUENCE, RECOMMENDATION ->
                choices.roles().holdsBaskets()
                        ? "Each row of this table is a basket already, so there is nothing to change."
                        : "Rows with the same transaction make one basket. If each line of your file is a whole basket,"
                                + " or each item has a 0/1 column, import it again with that layout.";
            case CLASSIFICATION, REGRESSION, PREDICTION ->
                "The target is predicted from the inputs. Set aside identifiers, and anything that"
                        + " would not be known at the time of prediction.";
            case CLUSTERING, PREPARATION -> "Every input is used. Give the role id or ignore to the other columns.";
        };
    }

    private List<Role> needed() {
        return switch (choices.descriptor().function()) {
            case ASSOCIATION, SEQUENCE, RECOMMENDATION ->
                choices.roles().holdsBaskets() ? List.of() : List.of(Role.TRANSACTION, Role.ITEM);
            case CLASSIFICATION, REGRESSION, PREDICTION -> List.of(Role.TARGET);
            case CLUSTERING, PREPARATION -> List.of();
        };
    }

    @Override
    public Optional<String> problem() {
        return needed().stream()
                .filter(role -> choices.roles().holder(role).isEmpty())
                .map(role -> "Choose the " + role.id() + " column.")
                .findFirst();
    }
}
