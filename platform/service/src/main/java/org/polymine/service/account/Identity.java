package org.polymine.service.account;

import java.util.List;

/**
 * A user whom a directory or an identity provider has vouched for.
 *
 * @param subject what the provider knows them by, which it never gives to another
 */
public record Identity(Provider provider, String subject, String name, List<String> groups, boolean administrator) {}
