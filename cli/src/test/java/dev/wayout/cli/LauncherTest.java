package dev.wayout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the shipped launcher with a jar whose manifest references the classes under test. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @TempDir
    static Path home;

    @BeforeAll
    static void installLauncher() throws IOException {
        Files.copy(
                Path.of("cli/src/main/archive/bin/wayout"),
                Files.createDirectory(home.resolve("bin")).resolve("wayout"));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(
                        Files.newOutputStream(
                                Files.createDirectory(home.resolve("lib")).resolve("wayout.jar")),
                        manifest)
                .close();
        // This stamp file prevents the launcher from building an ahead-of-time cache.
        Path javaHome = Path.of(System.getProperty("java.home")).toRealPath();
        String version = Files.readAllLines(javaHome.resolve("release")).stream()
                .filter(line -> line.startsWith("JAVA_VERSION="))
                .findFirst()
                .orElseThrow();
        Files.writeString(
                home.resolve("lib/wayout.aot.for"),
                javaHome.resolve("bin/java") + " " + version + " "
                        + home.toRealPath().resolve("lib/wayout.jar") + "\n");
    }

    /** Two stub scripts replace Java: the first writes a cache and succeeds, and the second exits with 1 like an older JVM. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ln -sfn old jdk",
                "cp -p old/release new/ && cp -p old/bin/java new/bin/",
                "rm new/release && JAVA_HOME=$PWD/jdk wayout_built_jar=$PWD/w.jar sh $launcher; cp -p old/bin/java new/bin/"
            })
    void olderJavaAtSamePathExitsWithError(String downgrade, @TempDir Path directory) throws Exception {
        CliResult run = runShell("""
                launcher=$PWD/bin/wayout
                cd '%s' && mkdir -p new/bin old/bin && ln -s new jdk
                echo 'JAVA_VERSION="25"' >new/release
                echo 'JAVA_VERSION="17"' >old/release
                printf '#!/bin/sh\\ncase $1 in -XX:AOTCacheOutput=*) : >"${1#*=}" ;; *) exit 100 ;; esac\\n' >new/bin/java
                printf '#!/bin/sh\\nexit 1\\n' >old/bin/java
                chmod +x */bin/java && touch -t 202001010000 w.jar */bin/java
                JAVA_HOME=$PWD/jdk wayout_built_jar=$PWD/w.jar sh $launcher && ls w.aot
                %s
                JAVA_HOME=$PWD/jdk wayout_built_jar=$PWD/w.jar sh $launcher
                """.formatted(directory, downgrade));
        assertThat(run.out()).isEqualTo("w.aot\n");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("wayout: Java could not run");
    }

    @ParameterizedTest
    @CsvSource({"S.E, 0", "S#E, 1", "S?E, 2"})
    void forwardsStdinAndExitStatusThroughSymlink(String map, int status) throws Exception {
        CliResult run = runShell("ln -sf bin/wayout link && printf '" + map + "' | sh ./link route -");
        assertThat(run).isEqualTo(CliResult.runWayout(map, "route", "-"));
        assertThat(run.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"JAVA_OPTS=-Xmx8gb", "JAVA_OPTS=-Xmx1k", "JAVA_TOOL_OPTIONS=-Xnonsense", "ulimit -v 300000;"})
    void javaStartupFailureExitsWithError(String setting) throws Exception {
        CliResult run = runShell(setting + " sh bin/wayout alley TB");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("wayout: Java could not run");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_CTYPE=UTF-8", "LANG=xx_XX", "LC_ALL=C", "LANG=xx_XX.ISO-8859-1"})
    void opensNonAsciiFileNameInAnyLocale(String setting) throws Exception {
        String name = "\"$(printf 'b\\303\\274ro.txt')\"";
        CliResult run =
                runShell("printf S.E >" + name + "; " + setting + " sh bin/wayout route " + name + "; rm " + name);
        assertThat(run.out()).startsWith("Escape");
    }

    /** The shell creates the files, because the test JVM's locale may be unable to encode their names. */
    @Test
    void findsImageInEitherUnicodeNormalizationForm() throws Exception {
        String ros = "resolution: 1\\norigin: [0, 0, 0]\\nnegate: 0\\noccupied_thresh: 0.6\\nfree_thresh: 0.2\\n";
        for (String typed : List.of("u\\314\\210", "\\303\\274")) {
            String image = "\"$(printf 'bu\\314\\210ro.pgm')\"";
            CliResult run = runShell("printf 'P2 2 1 255 255 255 ' >" + image + "; printf 'image: b" + typed
                    + "ro.pgm\\n" + ros + "' >m.yaml; sh bin/wayout route m.yaml --from 0,0 --exit 0,1; rm " + image);
            assertThat(run.out()).as(run.err()).startsWith("Escape");
        }
    }

    private static CliResult runShell(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(home.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.startsWith("LC_") || name.equals("LANG") || name.contains("JAVA_"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new CliResult(process.waitFor(), out, err);
    }
}
