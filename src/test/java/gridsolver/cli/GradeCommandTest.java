package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeCommandTest {
  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  @Test
  void marksASubmissionUnderAnyNameAndSavesItsReport() throws IOException {
    write(
        "kim_4821_77_Main-1.java",
        "public class Main { public static void main(String[] a) { System.out.println(1); } }");
    write("lee_4822_file/src/Main.java", "class Main {");
    write("lee_4822_file/src/module-info.java", "");
    Path saved = folder.resolve("marks");
    Typed grade = Typed.run("", "grade 16724 --shrink-ms 0 --format json --save", saved, folder);
    assumeFalse(grade.out().contains("not on the PATH"));

    assertThat(grade.exitCode()).isZero();
    assertThat(grade.err()).contains("not a sandbox");
    assertThat(grade.out())
        .containsPattern("Main-1.java\",\"verdict\":\"WA\",\"passed\":[1-9][0-9]?,\"cases\":80,")
        .contains("lee_4822_file\",\"verdict\":\"CE\",\"passed\":0,\"cases\":80,\"score\":0");
    Path own = saved.resolve("reports/kim_4821_77_Main-1.java");
    assertThat(own.resolve("report.txt")).content().contains("Your output: 1");
    assertThat(Typed.run("", "solve 16724", own.resolve("counterexample.in")).out())
        .isEqualTo(Files.readString(own.resolve("counterexample.out")))
        .isNotEqualTo("1\n");
  }

  @Test
  void whatCannotBeJudgedGetsARowThatSaysWhy() throws IOException {
    for (String name :
        "a.zip b/notes.pdf b/.x.c b/__MACOSX/y.c c/one.c c/two.py .DS_Store __MACOSX/z.c marks/old"
            .split(" ", -1)) {
      write(name, "");
    }
    Typed grade =
        Typed.run(true, "", "grade 16724 --format csv --save", folder.resolve("marks"), folder);
    assertThat(grade.out().lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("a.zip,SKIPPED").contains("unpack"),
            row -> assertThat(row).startsWith("b,SKIPPED").contains("no source file"),
            row -> assertThat(row).startsWith("c,SKIPPED").contains("'one.c', 'two.py'"));
    assertThat(grade.err()).contains("Marked 3 of 3");
    assertThat(grade.exitCode()).isZero();
  }

  @Test
  void refusesAFolderThatCannotBeMeant() {
    assertThat(Typed.run("", "grade 16724", folder).err()).contains("holds no submission");
    assertThat(Typed.run("", "grade 16724", folder.resolve("x")).err()).contains("not a folder");
    assertThat(Typed.run("", "grade 16724 --save", folder, folder).err()).contains("among the");
  }
}
