package dev.wayout.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Drives the web UI in headless Chromium. {@code -Dwayout.screens=DIRECTORY} saves screenshots. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;

    /** The test is skipped if there is no browser on the path. */
    Browser(Path downloads) {
        Optional<Path> chromedriver = findOnPath("chromedriver");
        Optional<Path> chromium = findOnPath("chromium").or(() -> findOnPath("google-chrome"));
        assumeTrue(chromedriver.isPresent() && chromium.isPresent(), "no Chromium with its driver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                        .build(),
                options);
        resize(1280, 720);
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    WebElement find(String css) {
        return driver.findElement(By.cssSelector(css));
    }

    String getText(String css) {
        return find(css).getText();
    }

    /** Clicks the last visible button with {@code label}. */
    void clickButton(String label) {
        waitUntil(
                () -> {
                    driver.findElements(By.xpath("//button[text()[normalize-space()='" + label + "']]")).stream()
                            .filter(WebElement::isDisplayed)
                            .reduce((_, later) -> later)
                            .orElseThrow()
                            .click();
                    return true;
                },
                "a button " + label);
    }

    void enterText(String css, String text) {
        waitUntil(() -> find(css).isDisplayed(), css);
        find(css).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
    }

    void pressKeys(CharSequence... keys) {
        driver.executeScript("document.activeElement.blur()");
        find("body").sendKeys(keys);
    }

    /** Returns the top, left, bottom and right of the floor that is shown, once the results are drawn. */
    double[] readCorners() {
        waitUntil(() -> isIdle() && find("#plan img").isDisplayed(), "the plan");
        return Stream.of(find("#plan").getDomAttribute("data-corners").split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Moves the pointer to a position on the floor that is shown. */
    void pointAt(double row, double col) {
        waitUntil(
                () -> {
                    double[] corners = readCorners();
                    Rectangle box = find("#plan img").getRect();
                    new Actions(driver, Duration.ZERO)
                            .moveToLocation(
                                    (int) Math.round(
                                            box.x + (col - corners[1]) / (corners[3] - corners[1]) * box.width),
                                    (int) Math.round(
                                            box.y + (row - corners[0]) / (corners[2] - corners[0]) * box.height))
                            .perform();
                    return true;
                },
                "the plan");
    }

    /** Clicks each row and column of {@code coordinates}. */
    void clickAt(double... coordinates) {
        for (int index = 0; index < coordinates.length; index += 2) {
            pointAt(coordinates[index], coordinates[index + 1]);
            new Actions(driver, Duration.ZERO).click().perform();
        }
    }

    /** Returns the row and the column of the middle of the element {@code css}. */
    double[] readPosition(String css) {
        double[] corners = readCorners();
        Rectangle box = find("#plan img").getRect();
        Rectangle element = find(css).getRect();
        return new double[] {
            corners[0] + (element.y + element.height / 2.0 - box.y) / box.height * (corners[2] - corners[0]),
            corners[1] + (element.x + element.width / 2.0 - box.x) / box.width * (corners[3] - corners[1])
        };
    }

    /** WebDriver cannot drag files, so an input reads them for a drop event. */
    void dropFiles(Path... files) {
        driver.executeScript("""
        const input = Object.assign(document.createElement("input"), {type: "file", multiple: true, id: "dropped"});
        input.onchange = () => {
          const dataTransfer = new DataTransfer();
          for (const file of input.files) dataTransfer.items.add(file);
          input.remove();
          dispatchEvent(new DragEvent("drop", {dataTransfer}));
        };
        document.body.append(input);
        """);
        find("#dropped")
                .sendKeys(Stream.of(files)
                        .map(file -> file.toAbsolutePath().toString())
                        .collect(Collectors.joining("\n")));
    }

    private boolean isIdle() {
        return !"true".equals(find("#verdict").getDomAttribute("aria-busy"))
                && !"true".equals(find("#plan").getDomAttribute("aria-busy"));
    }

    /** Waits until no request is pending and the element {@code css} contains {@code expected}. */
    void waitForText(String css, String expected) {
        waitUntil(() -> isIdle() && getText(css).contains(expected), '"' + expected + "\" in " + css);
    }

    void waitUntil(BooleanSupplier condition, String description) {
        for (long end = System.nanoTime()
                        + Duration.ofSeconds(Long.getLong("wayout.timeout", 30)).toNanos();
                System.nanoTime() < end;
                sleepMillis(30)) {
            try {
                if (condition.getAsBoolean()) {
                    return;
                }
            } catch (WebDriverException | java.util.NoSuchElementException _) {
                // The element is being re-rendered; retry.
            }
        }
        saveScreenshot("failure");
        throw new AssertionError(
                "timed out waiting for " + description + "; page text: " + getText("body") + listScriptErrors());
    }

    /** Returns the JavaScript errors, without HTTP error responses, which the client handles. */
    List<String> listScriptErrors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(Object::toString)
                .filter(entry -> !entry.contains("Failed to load resource"))
                .toList();
    }

    void saveScreenshot(String name) {
        String directory = System.getProperty("wayout.screens");
        if (directory != null) {
            sleepMillis(900);
            try {
                Files.write(Path.of(directory, name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static void sleepMillis(int millis) {
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }

    private static Optional<Path> findOnPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, program))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
