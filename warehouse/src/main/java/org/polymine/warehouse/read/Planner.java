package org.polymine.warehouse.read;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.polymine.api.Field;
import org.polymine.api.FieldType;
import org.polymine.api.Role;

/** Settles each column's type, labels and role from a survey of all rows. */
final class Planner {
    private final Survey survey;
    private final List<Request> requests;
    private final Findings findings;

    private final List<String> identifiers = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    Planner(Survey survey, List<Request> requests, Findings findings) {
        this.survey = survey;
        this.requests = requests;
        this.findings = findings;
    }

    /** One plan for each request, in their order. */
    List<ColumnPlan> plan(ReadOptions options) {
        Quantities quantities = new Quantities(survey, requests, options, findings);
        List<ColumnPlan> plans = new ArrayList<>();
        for (Request request : requests) {
            ColumnPlan quantity = quantities.plan(request);
            ColumnPlan plan = quantity == null
                    ? words(request)
                    : quantity.with(quantity.field()
                            .withRole(role(request, quantity.field().type())));
            plans.add(request.existing() == null ? plan : appendedTo(request.existing(), plan));
        }
        quantities.describe();
        if (!identifiers.isEmpty()) {
            findings.note(Phrases.quoteAll(identifiers)
                    + (identifiers.size() == 1 ? " looks like an identifier" : " look like identifiers")
                    + ", which methods do not learn from. Give --role " + Phrases.argument(identifiers.get(0))
                    + "=input to change that.");
        }
        if (!texts.isEmpty()) {
            findings.note(Phrases.quoteAll(texts) + (texts.size() == 1 ? " has" : " have")
                    + " too many different values to be categories, and became text. Give --type "
                    + Phrases.argument(texts.get(0))
                    + "=nominal to change that.");
        }
        return plans;
    }

    private Role role(Request request, FieldType type) {
        if (request.existing() != null) {
            return request.existing().role();
        }
        if (request.declared() != null) {
            if (survey.source().declaresRoles()) {
                return request.declared().role();
            }
            if (request.position() == survey.source().names().size() - 1) {
                return Role.TARGET;
            }
            return switch (type) {
                case DATE, TIMESTAMP -> Role.TIME;
                case TEXT, NOMINAL -> request.wanted() == FieldType.TEXT ? Role.TEXT : Role.INPUT;
                default -> Role.INPUT;
            };
        }
        Role role = new Roles(request, survey.column(request.position()), requests.size()).of(type);
        // Whoever asks for categories wants them used.
        if (request.forced() == FieldType.NOMINAL && !(role == Role.ID && Names.suggestsId(request.name()))) {
            return Role.INPUT;
        }
        if (role == Role.ID) {
            identifiers.add(request.name());
        }
        return role;
    }

    private ColumnPlan words(Request request) {
        Role role = role(request, FieldType.NOMINAL);
        boolean tooMany = survey.column(request.position()).hasTooManyLabels();
        boolean declaredLabels =
                request.declared() != null && request.declared().type() == FieldType.NOMINAL;
        boolean nominal = (request.wanted() == null || request.wanted() == FieldType.WHOLE)
                ? role == Role.INPUT && !tooMany
                : request.wanted() == FieldType.NOMINAL && (!tooMany || request.forced() != null || declaredLabels);
        List<String> labels = nominal ? labels(request) : List.of();
        // Labels that the survey did not count, or that an append adds up, may still prove too many.
        int known = request.existing() == null ? 0 : request.existing().labels().size();
        boolean free = request.forced() == null && (request.existing() != null || !declaredLabels);
        if (free && labels.size() > known && areTooMany(labels)) {
            nominal = false;
            labels = List.of();
        }
        if (!nominal && request.wanted() == null && role != Role.ID) {
            texts.add(request.name());
        }
        if (request.declared() == null) {
            noteNearRepeats(request.name(), labels);
        }
        return new ColumnPlan(
                request.position(),
                new Field(request.name(), nominal ? FieldType.NOMINAL : FieldType.TEXT, role, labels),
                true);
    }

    private static boolean areTooMany(List<String> labels) {
        return labels.size() > Limits.LABELS
                || labels.stream().mapToLong(String::length).sum() > Limits.LABEL_CHARACTERS;
    }

    /** The existing labels, then the declared ones, then the others in sorted order. */
    private List<String> labels(Request request) {
        Vocabulary found = survey.column(request.position()).vocabulary();
        if (found == null) {
            int most = request.forced() == null && request.declared() == null ? Limits.LABELS : Limits.DECLARED_LABELS;
            found = survey.collectTexts(request.position(), most);
        }
        if (found.size() > Limits.DECLARED_LABELS) {
            throw survey.source()
                    .file()
                    .refuseColumn(
                            request.name(),
                            "it has more than the limit of " + Phrases.count(Limits.DECLARED_LABELS, "label")
                                    + ". Give --type " + Phrases.argument(request.name()) + "=text.");
        }
        Set<String> labels = new LinkedHashSet<>();
        if (request.existing() != null) {
            labels.addAll(request.existing().labels());
        }
        if (request.declared() != null) {
            labels.addAll(request.declared().labels());
        }
        labels.addAll(found.texts().stream().sorted().toList());
        return List.copyOf(labels);
    }

    private void noteNearRepeats(String column, List<String> labels) {
        Map<String, String> seen = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String label : labels.size() > 1000 ? List.<String>of() : labels) {
            String bare = Normalizer.normalize(label, Normalizer.Form.NFKC).replaceFirst("\\.$", "");
            String other = seen.putIfAbsent(bare, label);
            if (other != null && bare.length() > 1) {
                findings.note(Phrases.quote(other) + " and " + Phrases.quote(label) + " in " + Phrases.quote(column)
                        + " are nearly the same, but were read as different labels.");
                return;
            }
        }
    }

    private ColumnPlan appendedTo(Field existing, ColumnPlan plan) {
        FieldType from = existing.type();
        FieldType to = plan.field().type();
        boolean widens = (from == FieldType.WHOLE && to == FieldType.NUMERIC)
                || (from == FieldType.DATE && to == FieldType.TIMESTAMP)
                || (from == FieldType.NOMINAL && to == FieldType.TEXT);
        if (widens) {
            findings.note("Column " + Phrases.quote(existing.name()) + " was widened from " + from.id() + " to "
                    + to.id() + ".");
        } else if (from != to) {
            throw survey.source()
                    .file()
                    .refuseColumn(
                            existing.name(),
                            "the table holds " + from.id() + " values there, which an append cannot change to "
                                    + to.id() + ".");
        }
        return plan.with(plan.field().withName(existing.name()));
    }
}
