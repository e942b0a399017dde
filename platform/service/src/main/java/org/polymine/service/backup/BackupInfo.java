package org.polymine.service.backup;

import java.time.Instant;
import java.util.List;

/**
 * What a backup holds.
 *
 * @param version of the Polymine that wrote it
 * @param bytes of its files, unpacked
 * @param skipped the damage that was left out
 */
public record BackupInfo(Instant taken, String version, int files, long bytes, List<Damage> skipped) {}
