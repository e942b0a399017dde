package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;

/** The diagram editor in a tab, worked with the mouse. Each action waits for what it brings about. */
record Diagram(Tab tab) {
    Locator step(String name) {
        return tab.find("[data-step='" + name + "']");
    }

    /** Drags an entry of the palette to a place on the canvas, where it becomes the named step. */
    void place(String entry, int x, int y, String name) {
        entry(entry)
                .dragTo(tab.find("polymine-diagram .viewport"), new Locator.DragToOptions().setTargetPosition(x, y));
        awaitForm(name);
    }

    void dropOn(String entry, String target, String name) {
        entry(entry).dragTo(step(target).locator(".tile"));
        awaitForm(name);
    }

    void connect(String from, String to, String port) {
        int before = tab.find("polymine-diagram .link").count();
        step(from).locator(".out").dragTo(step(to).locator("[data-port='" + port + "']"));
        assertThat(tab.find("polymine-diagram .link")).hasCount(before + 1);
    }

    void choose(String name) {
        step(name).locator(".tile").click();
        awaitForm(name);
    }

    void awaitForm(String name) {
        assertThat(tab.field("Step name")).hasValue(name);
        assertThat(step(name)).hasAttribute("aria-selected", "true");
    }

    private Locator entry(String title) {
        tab.type("Search the palette", title);
        return tab.find(".palette")
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(title).setExact(true));
    }
}
