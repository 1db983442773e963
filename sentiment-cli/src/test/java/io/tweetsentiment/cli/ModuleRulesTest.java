package io.tweetsentiment.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules between the modules, checked here because the command line sees nearly all of them. */
class ModuleRulesTest {
  private static final String ROOT = "io.tweetsentiment.";
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.tweetsentiment");

  @ParameterizedTest
  @CsvSource({
    "api, api",
    "preprocess, preprocess api",
    "stats, stats preprocess api",
    "io, io api",
    "djl, djl stats preprocess api",
    "model, model djl api"
  })
  void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
    String[] packages =
        Stream.of(allowed.split(" ")).map(name -> ROOT + name + "..").toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(ROOT + module + "..")
        .should()
        .dependOnClassesThat(
            resideInAPackage(ROOT + ".").and(resideInAnyPackage(packages).negate()))
        .check(PRODUCT);
  }

  @Test
  void theApiNeedsNothingAtRunTime() {
    classes()
        .that()
        .resideInAPackage(ROOT + "api..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(ROOT + "api..", "java..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheDjlModuleUsesDjlAndItsOwnInternals() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "djl..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("ai.djl..", ROOT + "djl.internal..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheBootstrapStartsTheEngine() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "djl.internal.engine")
        .should()
        .accessClassesThat()
        .haveNameMatching("ai\\.djl\\.(engine\\.Engine|Model)")
        .orShould()
        .callMethodWhere(
            describe(
                "starts the engine",
                call ->
                    List.of("newBaseManager", "fromName").contains(call.getName())
                        && call.getTargetOwner().getName().startsWith("ai.djl")))
        .check(PRODUCT);
  }

  @Test
  void theLibraryDoesNotPrintConnectOrDeserialize() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "cli..")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessClassesThat()
        .haveNameMatching("java\\.net\\.(http\\..*|.*Socket|.*URLConnection|URL)")
        .orShould()
        .accessClassesThat()
        .areAssignableTo(ObjectInputStream.class)
        .check(PRODUCT);
  }

  @Test
  void everyPackageOfEveryModuleIsNullMarked() throws IOException {
    try (Stream<Path> roots =
        Files.find(Path.of(".."), 5, (path, kind) -> path.endsWith("src/main/java"))) {
      assertThat(roots).isNotEmpty().allSatisfy(ModuleRulesTest::assertNullMarked);
    }
  }

  private static void assertNullMarked(Path root) throws IOException {
    try (Stream<Path> sources = Files.walk(root)) {
      assertThat(sources.filter(file -> file.toString().endsWith(".java")))
          .allSatisfy(
              file ->
                  assertThat(file.resolveSibling("package-info.java"))
                      .content()
                      .contains("@NullMarked"));
    }
  }
}
