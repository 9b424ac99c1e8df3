package gridsolver;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import gridsolver.judge.report.Messages;
import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final List<String> LAYERS =
      List.of("game2048", "zones", "generate", "api", "lambda", "judge", "cli");
  private static final String[] BOARDS = {"gridsolver..game2048"};
  private static final String[] MAPS = {"gridsolver..zones"};
  private static final String[] PUZZLES =
      Stream.of(BOARDS, MAPS).flatMap(Stream::of).toArray(String[]::new);
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("gridsolver");

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "gridsolver." + layer + "..").toArray(String[]::new);
  }

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    classes().should().resideInAnyPackage(packages(LAYERS)).check(PRODUCT);
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(layer, LAYERS.size())))
          .check(PRODUCT);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gridsolver.game2048..", "gridsolver.zones.."})
  void aSolverNeedsOnlyTheJdk(String solver) {
    classes()
        .that()
        .resideInAPackage(solver)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(solver, "java..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void runningAProcessNeedsNoLanguageAndBuildingAProgramNoPuzzle() {
    List<String> layers = List.of("judge.message", "judge.process", "judge.language");
    for (int layer = 1; layer <= layers.size(); layer++) {
      String[] allowed = packages(layers.subList(0, layer));
      noClasses()
          .that()
          .resideInAnyPackage(allowed)
          .should()
          .dependOnClassesThat(
              resideInAPackage("gridsolver.judge..").and(resideOutsideOfPackages(allowed)))
          .check(PRODUCT);
    }
  }

  @Test
  void neitherPuzzleNamesTheOther() {
    noClasses()
        .that()
        .resideInAnyPackage(BOARDS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(MAPS)
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAnyPackage(MAPS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(BOARDS)
        .check(PRODUCT);
  }

  @Test
  void sharedCodeKnowsNoPuzzle() {
    noClasses()
        .that()
        .resideOutsideOfPackages(PUZZLES)
        .and()
        .resideOutsideOfPackage("gridsolver.generate")
        // The table, the two handlers, and the template's JOB_MAX_MOVES.
        .and()
        .haveNameNotMatching(".*\\.(Puzzles|\\w+Handler|JobService)")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(PUZZLES)
        .check(PRODUCT);
  }

  @Test
  void onlyJobsUseTheSdkAndNothingUsesDatabind() {
    noClasses()
        .that()
        .resideOutsideOfPackage("gridsolver.lambda.jobs..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("software.amazon..")
        .check(PRODUCT);
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.fasterxml.jackson.databind..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheCodeThatWritesReportsPutsMessagesIntoWords() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "gridsolver.judge",
            "gridsolver.judge.report",
            "gridsolver.judge.grade",
            "gridsolver.judge.game2048",
            "gridsolver.judge.zones",
            "gridsolver.cli..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Messages.class, ResourceBundle.class)
        .check(PRODUCT);
  }

  @Test
  void everyPackageDeclaresItsNullness() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .allSatisfy(
            each -> assertThat(each.isAnnotatedWith(NullMarked.class)).as(each.getName()).isTrue());
  }
}
