package org.polymine.web.internal.console.admin;

import static org.polymine.web.internal.Words.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import java.util.EnumSet;
import java.util.List;
import org.polymine.service.Polymine;
import org.polymine.service.project.Member;
import org.polymine.service.rights.Right;
import org.polymine.web.internal.Access;
import org.polymine.web.internal.console.page.Live;
import org.polymine.web.internal.console.page.Markup;
import org.polymine.web.internal.console.page.Roles;
import org.polymine.web.internal.console.widget.Buttons;
import org.polymine.web.internal.console.widget.DataTable;
import org.polymine.web.internal.console.widget.Fields;
import org.polymine.web.internal.console.widget.SmallForm;
import org.polymine.web.internal.console.widget.TableColumn;

/** Who has a role in a project and, for its owners, the way to change that. */
final class MembersCard extends Div {
    private static final long serialVersionUID = 1;

    private final transient Access access;

    MembersCard(Access access) {
        this.access = access;
        DataTable<Member> table = new DataTable<>(
                tr("Members"),
                List.of(
                        TableColumn.text(tr("Name"), Member::name),
                        TableColumn.text(tr("Kind"), member -> nameOf(member.kind())),
                        TableColumn.text(tr("Role"), member -> Roles.name(member.role())),
                        TableColumn.<Member>of(tr("Actions"), this::removal).alignedRight(true)));
        addClassName("card");
        add(
                new H2(tr("Members")),
                Markup.hint(
                        tr(
                                "A viewer reads, exports and scores. An analyst also changes and runs. An owner also gives roles. Administrators need no role.")),
                table,
                Markup.needs(Right.OWNER, form()));
        Live.follow(
                this,
                access,
                EnumSet.of(Polymine.Topic.ACCESS),
                () -> access.projects().members(access.caller()),
                members -> table.show(members).setVisible(!members.isEmpty()));
    }

    private static String nameOf(Member.Kind kind) {
        return kind == Member.Kind.USER ? tr("User") : tr("Group");
    }

    private Component form() {
        Select<Member.Kind> kind = Fields.select(
                tr("Kind"), List.of(Member.Kind.values()), MembersCard::nameOf, Member.Kind.USER, chosen -> {});
        TextField name = new TextField(tr("User or group"));
        Select<Right> role = Fields.select(tr("Role"), Member.ROLES, Roles::name, Right.VIEWER, chosen -> {});
        return new SmallForm(
                tr("Give role"),
                () -> {
                    Member member = new Member(kind.getValue(), name.getValue(), role.getValue());
                    return () -> tr(
                            "Saved {0}.",
                            access.projects().grant(access.caller(), member).name());
                },
                name::clear,
                kind,
                name,
                role);
    }

    private Component removal(Member member) {
        return Markup.needs(
                Right.OWNER,
                Buttons.small(Buttons.confirming(
                        tr("Remove"),
                        tr("Take the role from {0}?", member.name()),
                        () -> new Span(tr("It ends at once. A schedule whose owner is no analyst does not run.")),
                        () -> {
                            access.projects().revoke(access.caller(), member.kind(), member.name());
                            return tr("Removed {0}.", member.name());
                        },
                        () -> {})));
    }
}
