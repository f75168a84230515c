package dev.wayout.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.wayout");

    /** Each package, after {@code dev.wayout}, from the top down. It may use only those that come later. */
    private static final List<String> DOWNWARDS = List.of(
            ".cli",
            ".web",
            ".web.view",
            ".report",
            ".report.format",
            ".sheet",
            ".sheet.figure",
            ".sheet.canvas",
            ".output",
            ".draw",
            ".draw.style",
            ".read",
            ".read.scenario",
            ".read.rules",
            ".read.options",
            ".read.text",
            ".read.ifc",
            ".read.ifc.shape",
            ".read.step",
            ".read.dxf",
            ".read.dxf.entity",
            ".read.pdf",
            ".read.svg",
            ".read.document",
            ".read.raster",
            ".read.recognition",
            ".read.vector",
            ".read.hazard",
            ".read.map",
            ".read.layer",
            ".read.input",
            ".egress.result",
            ".egress.rules",
            ".egress.flow",
            ".egress.gate",
            ".egress.choice",
            ".egress.network",
            ".mesh",
            ".building.bim",
            ".building.bim.stair",
            ".building.bim.band",
            ".building.bim.model",
            ".geometry",
            ".building.grid",
            ".building",
            ".egress",
            ".puzzles",
            "",
            ".search.field",
            ".search",
            ".search.clearance",
            ".search.selector",
            ".search.anyangle",
            ".search.anyangle.polyline",
            ".search.bfs",
            ".search.jps",
            ".search.ch",
            ".search.dijkstra",
            ".search.algorithm",
            ".search.solver",
            ".search.graph",
            ".search.collections",
            ".model",
            ".internal");

    @Test
    void dependenciesPointDown() {
        List<String> packages =
                DOWNWARDS.stream().map(name -> "dev.wayout" + name).toList();
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(packages);
        for (int i = 1; i < packages.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages.subList(0, i).toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void onlyRootPackageDependsOnSearch() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.wayout", "dev.wayout.search..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.wayout.search..")
                        .and(resideOutsideOfPackage("dev.wayout.search.collections")))
                .check(CLASSES);
    }

    @Test
    void onlySelectorChoosesAlgorithm() {
        String[] algorithmPackages = {
            "dev.wayout.search.bfs..",
            "dev.wayout.search.dijkstra..",
            "dev.wayout.search.jps..",
            "dev.wayout.search.ch..",
            "dev.wayout.search.anyangle.."
        };
        noClasses()
                .that()
                .resideOutsideOfPackages(algorithmPackages)
                .and()
                .resideOutsideOfPackage("dev.wayout.search.selector")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(algorithmPackages)
                .check(CLASSES);
    }

    @Test
    void fieldsDoNotDependOnSelector() {
        noClasses()
                .that()
                .resideInAPackage("dev.wayout.search.field")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.wayout.search.selector")
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void coreUsesNoFileIoOrAwt() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.wayout",
                        "dev.wayout.model",
                        "dev.wayout.internal",
                        "dev.wayout.search..",
                        "dev.wayout.puzzles")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..", "java.io..", "java.nio.file..")
                .check(CLASSES);
    }
}
