package org.polymine.acceptance.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Site.Shared.class)
class LanguagesIT {
    private static void prefer(Tab tab, String languages) {
        tab.page().context().setExtraHTTPHeaders(Map.of("Accept-Language", languages));
    }

    @Test
    void twoReadersHaveTheirOwnLanguagesAtOnceAndUsersTextStays(Site site) throws Exception {
        site.post("tables/Winner?file=winner.csv", "Rows,Schedule\n1,Delete\n2,Delete\n");
        try (Tab korean = site.stranger();
                Tab chinese = site.visit("/data")) {
            prefer(korean, "de,ko-KR;q=0.8,en;q=0.5");
            korean.visit("/data/Winner/profile");
            korean.type("이름", Tab.ADMINISTRATOR);
            korean.type("비밀번호", "a wrong password");
            korean.press("로그인");
            assertThat(korean.find("[role=alert]")).hasText("이름 또는 비밀번호가 틀렸습니다.");
            korean.type("비밀번호", Tab.PASSWORD);
            korean.press("로그인");

            chinese.field("Language").selectOption("zh-CN");
            chinese.awaitHeading("数据");
            korean.awaitHeading("Winner");
            korean.awaitHeading("Rows");
            assertThat(korean.rows("Schedule의 가장 흔한 값")).containsText("Delete");
            assertThat(korean.find("html")).hasAttribute("lang", "ko");

            korean.named(AriaRole.LINK, "데이터").first().click();
            korean.awaitHeading("데이터");
            site.post("tables/pushed?file=pushed.csv", "a\n1\n");
            for (Tab tab : List.of(korean, chinese)) {
                assertThat(tab.named(AriaRole.LINK, "pushed")).isVisible();
            }
            assertThat(korean.find(".pager")).containsText(Pattern.compile("테이블 \\d+개"));
            assertThat(chinese.find(".pager")).containsText("张表");

            chinese.visit("/data/Winner/lineage");
            assertThat(chinese.named(AriaRole.BUTTON, "适应窗口")).isVisible();
            assertThat(chinese.find("html")).hasAttribute("lang", "zh-CN");
        }
    }
}
