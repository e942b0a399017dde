package org.polymine.cli.home;

/** Where a command on a home goes: to a folder of this machine, or to a server anywhere. */
public sealed interface Destination permits Home, RemoteServer {}
