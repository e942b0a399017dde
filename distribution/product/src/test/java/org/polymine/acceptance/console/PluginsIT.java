package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.polymine.acceptance.TestPlugin;

@ExtendWith(Site.Shared.class)
class PluginsIT {
    private static final String UNTIL_CANCELLED = """
            while (params.mark() == 3) {
                context.progress(0.4);
                java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
            }
            """;

    @Test
    void anUploadedPluginAppearsInAnOpenWizardAndItsRunCanBeCancelled(Site site, @TempDir Path folder)
            throws Exception {
        Path jar = new TestPlugin("endless").atRun(UNTIL_CANCELLED).build(folder);
        site.post("tables/weather?file=weather.csv", "sky,play\nsun,yes\nrain,no\nsun,yes\n");
        try (Tab wizard = site.visit("/new-task/weather");
                Tab plugins = site.visit("/plugins")) {
            assertThat(wizard.page().getByText("Apriori")).isVisible();
            plugins.upload("endless.jar", Files.readAllBytes(jar));

            wizard.find(".option:has-text('Commonest class')").click();
            wizard.next("Roles");
            wizard.pick("Target column", "play");
            wizard.next("Parameters");
            wizard.type("Mark", "3");
            wizard.next("Preparation");
            wizard.next("Evaluation");
            wizard.named(AriaRole.CHECKBOX, "Cross-validate").uncheck();
            wizard.next("Name");
            wizard.press("Create and run");
            assertThat(wizard.rows("Steps").last()).containsText(Pattern.compile("Running[1-9][0-9]%"));
            assertThat(wizard.rows("Methods")).containsText("mark = 3");
            wizard.press("Cancel run");
            assertThat(wizard.find(".byline")).containsText("Cancelled");

            plugins.follow("Commonest class");
            plugins.press("Remove");
            plugins.press("Remove plugin");
            plugins.awaitHeading("Plugins");
            assertThat(plugins.named(AriaRole.TABLE, "Plugins")).not().containsText("endless");
        }
    }

    @Test
    void aJarThatCannotLoadSaysWhy(Site site) throws Exception {
        try (Tab tab = site.visit("/plugins")) {
            tab.upload("notes.jar", "not a jar".getBytes(UTF_8));
            assertThat(tab.find(".file-drop .notice.error")).containsText("notes.jar");

            Path dropped = Files.writeString(site.product().home().resolve("deploy/broken.jar"), "not a jar");
            Locator rejections = tab.find(".page > .notice.error");
            assertThat(rejections).containsText("broken.jar in the deploy folder");
            Files.delete(dropped);
            assertThat(rejections).isHidden();
        }
    }
}
