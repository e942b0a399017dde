package org.polymine.service.internal.ldap;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPSearchException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchResultEntry;
import com.unboundid.ldap.sdk.SearchScope;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.polymine.service.account.Identity;
import org.polymine.service.account.Provider;
import org.polymine.service.internal.account.AdministratorGroups;
import org.polymine.service.internal.account.ProviderException;

/** Searches for a user as the service account, and then binds as that user. */
public final class Directory {
    private static final String MEMBER_OF = "memberOf";
    private static final int LONGEST_NAME = 256;

    /** What directories answer for a wrong password, or for an account that is locked, expired or has no password. */
    private static final Set<ResultCode> DENIALS = Set.of(
            ResultCode.INVALID_CREDENTIALS,
            ResultCode.INAPPROPRIATE_AUTHENTICATION,
            ResultCode.CONSTRAINT_VIOLATION,
            ResultCode.UNWILLING_TO_PERFORM);

    private final LdapSettings settings;
    private final Connector connector;
    private final AdministratorGroups administrators;

    /** An entry whose password has not been checked. */
    public record Person(String dn, Identity identity) {}

    public Directory(LdapSettings settings, AdministratorGroups administrators) {
        this.settings = settings;
        this.administrators = administrators;
        connector = new Connector(settings);
    }

    public Duration recheckTime() {
        return settings.recheck();
    }

    public Optional<Person> find(String name) throws ProviderException {
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        try (LDAPConnection connection = connector.forSearch()) {
            return one(connection, LdapSettings.fill(settings.userFilter(), name.strip(), ""));
        } catch (LDAPException failure) {
            throw searchFailed("ldap-user-base", failure);
        }
    }

    /** A bind with no password is an anonymous one, which many directories call a success. */
    public boolean accepts(Person person, String password) throws ProviderException {
        if (password.isEmpty() || password.indexOf('\0') >= 0) {
            return false;
        }
        try (LDAPConnection connection = connector.open()) {
            connection.bind(person.dn(), password);
            return true;
        } catch (LDAPException failure) {
            if (DENIALS.contains(failure.getResultCode())) {
                return false;
            }
            throw new ProviderException(
                    "The directory did not check the password of " + person.dn() + ": " + Connector.reason(failure));
        }
    }

    /** Tells of each subject who it is now, or that a search has succeeded and not found it. Of a failed search it tells nothing. */
    public void lookUp(Set<String> subjects, BiConsumer<String, Optional<Identity>> outcome) throws ProviderException {
        List<ProviderException> failures = new ArrayList<>();
        try (LDAPConnection connection = connector.forSearch()) {
            for (String subject : subjects) {
                String[] parts = subject.split(":", 2);
                Filter same =
                        Filter.createEqualityFilter(parts[0], HexFormat.of().parseHex(parts[1]));
                try {
                    outcome.accept(
                            subject,
                            one(connection, Filter.createANDFilter(same, settings.anyUser()))
                                    .map(Person::identity));
                } catch (ProviderException ofThisUser) {
                    failures.add(ofThisUser);
                }
            }
        } catch (LDAPException failure) {
            throw searchFailed("ldap-user-base", failure);
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    /** Tries the settings on some user, as far as that goes without a password. */
    public void check() throws ProviderException {
        try (LDAPConnection connection = connector.forSearch()) {
            List<SearchResultEntry> some = users(connection, settings.anyUser());
            if (some.isEmpty()) {
                throw new ProviderException(
                        "No entry under ldap-user-base matches ldap-user-filter, or ldap-bind-dn may see none.");
            }
            personOf(connection, some.get(0));
            if (connection.getEntry(settings.groupBase().toString(), SearchRequest.NO_ATTRIBUTES) == null) {
                throw new ProviderException("The ldap-group-base does not exist, or ldap-bind-dn may not see it.");
            }
        } catch (LDAPException failure) {
            throw searchFailed("ldap-user-base", failure);
        }
    }

    private Optional<Person> one(LDAPConnection connection, Filter filter) throws LDAPException, ProviderException {
        List<SearchResultEntry> found = users(connection, filter);
        if (found.size() > 1) {
            throw new ProviderException("The ldap-user-filter matches both "
                    + found.get(0).getDN() + " and " + found.get(1).getDN() + ". It must match one entry.");
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(personOf(connection, found.get(0)));
    }

    /** Two at most, which is enough to tell that there are several. */
    private List<SearchResultEntry> users(LDAPConnection connection, Filter filter) throws LDAPException {
        String[] attributes = Stream.concat(
                        Stream.of(settings.nameAttribute(), MEMBER_OF), settings.idAttributes().stream())
                .toArray(String[]::new);
        SearchRequest search = new SearchRequest(settings.userBase().toString(), SearchScope.SUB, filter, attributes);
        search.setSizeLimit(2);
        try {
            return connection.search(search).getSearchEntries();
        } catch (LDAPSearchException failure) {
            if (failure.getResultCode().equals(ResultCode.SIZE_LIMIT_EXCEEDED) && failure.getEntryCount() > 1) {
                return failure.getSearchEntries();
            }
            throw failure;
        }
    }

    /** The subject is an attribute's name and its value in hexadecimal, since Active Directory's is no text. */
    private Person personOf(LDAPConnection connection, SearchResultEntry entry) throws ProviderException {
        String name = entry.getAttributeValue(settings.nameAttribute());
        if (name == null) {
            throw new ProviderException(
                    entry.getDN() + " has no " + settings.nameAttribute() + ". See ldap-name-attribute.");
        }
        String id = settings.idAttributes().stream()
                .filter(entry::hasAttribute)
                .findFirst()
                .orElseThrow(() ->
                        new ProviderException(entry.getDN() + " has no " + String.join(" or ", settings.idAttributes())
                                + ". Set ldap-id-attribute to one that never changes and is never used again."));
        String subject = id.toLowerCase(Locale.ROOT) + ":" + HexFormat.of().formatHex(entry.getAttributeValueBytes(id));
        try {
            return new Person(
                    entry.getDN(),
                    administrators.identity(Provider.LDAP, subject, name, groupsOf(connection, entry, name).stream()));
        } catch (LDAPException failure) {
            throw searchFailed("ldap-group-base", failure);
        }
    }

    /** A group elsewhere does not count, since whoever may make one there could give it any name. */
    private List<String> groupsOf(LDAPConnection connection, SearchResultEntry user, String name) throws LDAPException {
        List<String> dns = Stream.ofNullable(user.getAttributeValues(MEMBER_OF))
                .flatMap(Stream::of)
                .toList();
        if (settings.groupFilter().isPresent()) {
            Filter filter = LdapSettings.fill(settings.groupFilter().get(), name, user.getDN());
            dns = connection
                    .search(settings.groupBase().toString(), SearchScope.SUB, filter, SearchRequest.NO_ATTRIBUTES)
                    .getSearchEntries()
                    .stream()
                    .map(SearchResultEntry::getDN)
                    .toList();
        }
        List<String> names = new ArrayList<>();
        for (String dn : dns) {
            DN group = new DN(dn);
            if (group.isDescendantOf(settings.groupBase(), true)) {
                names.add(group.getRDN().getAttributeValues()[0]);
            }
        }
        return names;
    }

    private static ProviderException searchFailed(String base, LDAPException failure) {
        return new ProviderException("The search under " + base + " failed: " + Connector.reason(failure));
    }
}
