package org.juxta.itests.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.juxta.itests.Cli;
import org.openqa.selenium.Keys;

@Tag("heavy")
class ReportPageTest {
    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void writeReports() throws Exception {
        Kitchens.write(folder);
        new Cli(folder)
                .pipe("""
                mine boxes.csv --report mine.html --images photos
                mine boxes.csv --require spoon,fork,above --report nothing.html
                find boxes.csv '"%s" within "%s"' --report find.html --images photos
                audit boxes.csv --report audit.html --images photos
                compare boxes.csv --by ward --unit patient --report compare.html
                index photos --out index
                similar index photos/7.png --top 5 --report similar.html
                """.formatted(Kitchens.IMAGE_TAG, Kitchens.SCRIPT_TAG))
                .lines();
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @AfterEach
    void nothingRanFailedOrWasFetched() {
        assertThat(browser.driver.executeScript("return window.ran")).isNull();
        assertThat(browser.all("img")).isEmpty();
        assertThat(browser.all("script")).hasSize(2);
        assertThat(browser.console()).isEmpty();
        assertThat(browser.requests()).containsExactly(browser.driver.getCurrentUrl());
    }

    private static void open(String name) {
        browser.driver.get(folder.resolve(name + ".html").toUri().toString());
    }

    private static List<String> rules() {
        return browser.texts("#rule-list summary strong");
    }

    @Test
    void rulesAreFilteredAndSorted() {
        open("mine");
        List<String> ranked = rules();

        browser.one("#rule-order").sendKeys("Confidence");
        assertThat(rules()).containsExactlyInAnyOrderElementsOf(ranked).isNotEqualTo(ranked);
        assertThat(browser.texts("#rule-list summary .bar:first-child b"))
                .map(share -> Integer.valueOf(share.replace("%", "")))
                .isSortedAccordingTo(Comparator.reverseOrder());

        browser.one("#rule-filter").sendKeys("KNIFE fork");
        assertThat(rules()).singleElement().asString().contains("fork", "knife");
        assertThat(browser.one("#rule-status").getText()).isEqualTo("1 of " + ranked.size() + " rules");
    }

    @Test
    void aRuleIsPickedOpenedAndEnlargedByKeyboard() {
        open("mine");
        browser.one("#network [aria-label*='onerror']").sendKeys(Keys.ENTER);
        assertThat(rules()).singleElement().asString().contains(Kitchens.IMAGE_TAG, Kitchens.SCRIPT_TAG);
        browser.driver.switchTo().activeElement().sendKeys(Keys.ENTER);

        assertThat(browser.all(".row:nth-child(2) .detail")).isEmpty();
        browser.one(".row:nth-child(2) summary").sendKeys(Keys.ENTER);
        await().until(() -> !browser.all(".row:nth-child(2) .card image").isEmpty());

        browser.driver.switchTo().activeElement().sendKeys(Keys.TAB);
        browser.driver.switchTo().activeElement().sendKeys(Keys.ENTER);
        assertThat(browser.one("dialog").getText()).containsPattern("\\d+\\.png");
        browser.driver.switchTo().activeElement().sendKeys(Keys.ESCAPE);
        await().until(() -> browser.all("dialog").isEmpty());
    }

    @Test
    void aRuleShowsItsFiguresExceptionsAndOrigin() {
        open("mine");
        browser.one("#rule-filter").sendKeys("onerror");

        assertThat(browser.one(".detail").getText()).contains("54 of 60", "4 of 6", Kitchens.IMAGE_TAG);
        assertThat(browser.all(".detail .diagram rect")).hasSize(2);
        assertThat(browser.texts(".gallery + .gallery .image")).hasSize(4).allMatch(image -> image.endsWith("0.png"));
        assertThat(browser.one(".origin").getText())
                .contains("juxta mine boxes.csv --report mine.html", "reader table 0.1.0", "relation cover 0.1.0");
    }

    @Test
    void theNamesOfAFullRingKeepApart() {
        open("mine");
        assertThat(browser.driver.executeScript("""
                report.labels = Array.from({ length: 24 }, (_, at) => "a long label " + at);
                return [23, 24].flatMap((count) => {
                    const ring = network(report.labels.slice(0, count).map((_, at) => ({ labels: [at, 0] })), () => {});
                    document.body.append(ring);
                    const names = [...ring.querySelectorAll("text")].map((name) => name.getBoundingClientRect());
                    return names.filter((a) => names.some((b) =>
                        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
                }).length;""")).isEqualTo(0L);
    }

    @Test
    void findingNothingIsAnAnswer() {
        open("nothing");

        assertThat(browser.one("h1").getText()).isEqualTo("No rule beats chance");
    }

    @Test
    void matchesComeAPageAtATime() {
        open("find");
        assertThat(browser.one("h1").getText()).isEqualTo("54 images match");
        assertThat(browser.all(".card image")).hasSize(48);

        browser.one(".more").click();

        assertThat(browser.all(".card image")).hasSize(54);
        assertThat(browser.one(".more").isDisplayed()).isFalse();
    }

    @Test
    void anAuditShowsWhatBreaksItsConventions() {
        open("audit");

        assertThat(browser.texts("#finding-list .image"))
                .contains("0.png", "10.png", "20.png", "30.png", "40.png", "50.png");
        browser.one("#convention-list summary").click();
        await().until(() -> !browser.all("#convention-list .card").isEmpty());
    }

    @Test
    void aComparisonHasADotForEachUnit() {
        open("compare");
        browser.one("#difference-filter").sendKeys("spoon abundance");

        assertThat(browser.all(".units .dot")).hasSize(20);
        assertThat(browser.one(".groups").getText()).contains(Kitchens.SCRIPT_TAG + ": 10 units");
    }

    @Test
    void similarImagesStandBesideTheExample() {
        open("similar");

        assertThat(browser.one("h1").getText()).isEqualTo("The 5 images most like 7.png");
        assertThat(browser.all(".card image")).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mine", "find", "audit", "compare", "similar"})
    void nothingOverflowsAPhone(String name) {
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
            open(name);
            assertThat((Long) browser.driver.executeScript("return document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(360);
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }
}
