package org.polymine.launcher.log;

import ch.qos.logback.core.rolling.RollingPolicyBase;
import ch.qos.logback.core.rolling.RolloverFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Older files end in .1, .2 and so on. Logback's own policy would read a % in the home's path as a pattern. */
final class Numbering extends RollingPolicyBase {
    private final Path file;
    private final int olderFiles;

    Numbering(Path file, int olderFiles) {
        this.file = file;
        this.olderFiles = olderFiles;
    }

    @Override
    public void rollover() {
        try {
            for (int age = olderFiles - 1; age >= 0; age--) {
                if (Files.exists(aged(age))) {
                    Files.move(aged(age), aged(age + 1), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException failure) {
            throw new RolloverFailure(file + " could not be rotated", failure);
        }
    }

    private Path aged(int age) {
        return age == 0 ? file : Path.of(file + "." + age);
    }

    @Override
    public String getActiveFileName() {
        return file.toString();
    }
}
