package org.polymine.service.internal.alert;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.polymine.engine.table.Cells;
import org.polymine.metadata.Metadata;
import org.polymine.metadata.run.Run;
import org.polymine.metadata.table.TableContent;
import org.polymine.metadata.table.TableVersion;
import org.polymine.service.alert.AlertCondition;
import org.polymine.service.internal.schedule.Span;

/** Checks the rules that watch a table, within a transaction. */
record TableChecks(Metadata metadata, Instant now) {
    Optional<Finding> check(Rule rule) {
        Optional<TableVersion> latest = latest(rule);
        if (latest.isEmpty()) {
            return Optional.of(
                    Finding.unchecked(rule, "There is no table '" + rule.when().table() + "'.", null));
        }
        return rule.when().kind() == AlertCondition.Kind.FEED ? overdue(rule, latest.get()) : rows(latest.get());
    }

    /** When a feed will be overdue, unless a version comes first. */
    Optional<Instant> deadline(Rule rule) {
        return Optional.ofNullable(rule.when().within())
                .flatMap(within -> latest(rule)
                        .map(version -> version.created()
                                .plus(Span.parse("The time", within).duration())));
    }

    private Optional<TableVersion> latest(Rule rule) {
        return metadata.tables().latest(requireNonNull(rule.when().table()));
    }

    private Optional<Finding> overdue(Rule rule, TableVersion latest) {
        return deadline(rule)
                .filter(deadline -> !now.isBefore(deadline))
                .map(deadline -> new Finding(
                        "No new data in " + latest.table(),
                        "The table '" + latest.table() + "' should get a new version within "
                                + rule.when().within()
                                + ". Its latest, version " + latest.version() + ", came at "
                                + latest.created().truncatedTo(ChronoUnit.SECONDS) + ".",
                        Set.of("version " + latest.version()),
                        null));
    }

    /** Other rows are news; the same rows published again are not. */
    private Optional<Finding> rows(TableVersion latest) {
        return Optional.of(latest)
                .filter(version -> version.rows() > 0)
                .map(version -> new Finding(
                        version.table() + " has " + Cells.count(version.rows(), "row"),
                        "Version " + version.version() + " of the table '" + version.table() + "' is not empty: it has "
                                + Cells.count(version.rows(), "row") + ".",
                        metadata.tables().content(version).files().stream()
                                .filter(file -> file.rows() > 0)
                                .map(TableContent.FileEntry::sha256)
                                .collect(Collectors.toSet()),
                        metadata.runs().maker(version.id()).map(Run::number).orElse(null)));
    }
}
