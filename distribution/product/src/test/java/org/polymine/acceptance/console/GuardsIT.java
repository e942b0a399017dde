package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.FormData;
import com.microsoft.playwright.options.RequestOptions;
import com.microsoft.playwright.options.SameSiteAttribute;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Site.Shared.class)
class GuardsIT {
    private static final List<String> PAGES = List.of(
            "/",
            "/data",
            "/data/x",
            "/import",
            "/tasks",
            "/tasks/x",
            "/new-task",
            "/edit-task",
            "/runs",
            "/runs/1",
            "/results",
            "/results/1/model",
            "/plugins",
            "/plugins/c45",
            "/nowhere");

    private static APIResponse fetch(Tab tab, String address) {
        return tab.page().request().get(address, RequestOptions.create().setMaxRedirects(0));
    }

    @Test
    void everyPageSendsAStrangerToTheSignIn(Site site) throws Exception {
        try (Tab tab = site.stranger()) {
            for (String address : PAGES) {
                assertThat(fetch(tab, address).headers().get("location"))
                        .as(address)
                        .startsWith("/sign-in");
            }
            assertThat(fetch(tab, "/?v-r=init&location=data").status()).isEqualTo(401);
            assertThat(fetch(tab, "/api/v1/nowhere").status()).isEqualTo(401);
            assertThat(tab.page().context().cookies()).isEmpty();
        }
    }

    @Test
    void aDownloadWorksOnlyInItsOwnSignedInSession(Site site) throws Exception {
        site.post("tables/salaries?file=salaries.csv", "grade,pay\nA,100\n");
        try (Tab tab = site.stranger();
                Tab stranger = site.stranger()) {
            tab.visit("/data/salaries");
            tab.signIn("a wrong password");
            assertThat(tab.find("[role=alert]")).isVisible();
            tab.signIn(Tab.PASSWORD);
            tab.awaitHeading("salaries");

            String link = tab.named(AriaRole.LINK, "CSV").getAttribute("href");
            assertThat(fetch(tab, link).text()).contains("A,100");
            assertThat(fetch(stranger, link).status()).isEqualTo(401);
            assertThat(fetch(tab, "/api/v1/tables").status()).isEqualTo(401);

            List<Cookie> session = tab.page().context().cookies();
            assertThat(session)
                    .singleElement()
                    .matches(cookie -> cookie.httpOnly && cookie.sameSite == SameSiteAttribute.LAX);
            tab.press("Sign out");
            tab.awaitHeading("Sign in");
            stranger.page().context().addCookies(session);
            assertThat(fetch(stranger, link).status()).isEqualTo(401);
        }
    }

    @Test
    void signingInRenewsTheSessionAndStaysOnThisServer(Site site) throws Exception {
        try (Tab tab = site.stranger()) {
            RequestOptions form = RequestOptions.create()
                    .setMaxRedirects(0)
                    .setForm(FormData.create()
                            .set("name", Tab.ADMINISTRATOR)
                            .set("password", Tab.PASSWORD)
                            .set("next", "//elsewhere.invalid/"));
            APIResponse first = tab.page().request().post("/sign-in", form);
            APIResponse second = tab.page().request().post("/sign-in", form);
            assertThat(first.headers()).containsEntry("location", "/");
            assertThat(second.headers().get("set-cookie"))
                    .isNotNull()
                    .isNotEqualTo(first.headers().get("set-cookie"));
            assertThat(tab.page()
                            .request()
                            .post("/sign-in", form.setHeader("Sec-Fetch-Site", "cross-site"))
                            .status())
                    .isEqualTo(403);
        }
    }
}
