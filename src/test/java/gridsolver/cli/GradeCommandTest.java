package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.grade.Zips;
import gridsolver.judge.language.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradeCommandTest {
  private static final String PRINTS_ONE =
      "public class Main { public static void main(String[] a) { System.out.println(1); } }";

  @TempDir Path folder;
  @TempDir Path saved;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static String sha256(String text) throws Exception {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
  }

  @Test
  void marksASubmissionUnderAnyNameAndSavesItsReport() throws Exception {
    write("kim_4821_77_Main-1.java", PRINTS_ONE);
    write("lee_4822_file/src/Main.java", "class Main {");
    write("lee_4822_file/src/module-info.java", "");
    Typed grade =
        Typed.run(
            "", "grade 16724 --shrink-ms 0 --seed spring --format json --save", saved, folder);

    assertThat(grade.exitCode()).isZero();
    assertThat(grade.err()).contains("not a sandbox");
    assertThat(grade.out())
        .containsPattern("Main-1.java\",\"verdict\":\"WA\",\"passed\":[1-9]")
        .contains("\"student\":\"kim\",\"studentId\":\"4821\"")
        .containsPattern(
            "lee_4822_file\",\"verdict\":\"CE\",\"passed\":0,\"cases\":[0-9]+,\"score\":0")
        .containsPattern("\"mistake\":\"[^\"]*Main.java:1: error")
        .contains("\"file\":\"src/Main.java\"");
    Path own = saved.resolve("reports/kim_4821_77_Main-1.java");
    assertThat(own.resolve("report.txt"))
        .content()
        .startsWith("Student: kim (4821)\n")
        .contains(
            "SHA-256 of kim_4821_77_Main-1.java: " + sha256(PRINTS_ONE),
            "Score: ",
            "Your output: 1")
        .doesNotContain("spring");
    for (String group : List.of("line", "loops", "small", "medium", "large", "long_walks")) {
      assertThat(own.resolve("report.txt"))
          .content()
          .containsPattern("WA on case [0-9]+, saved as " + group + ".in .* output was 1");
      assertThat(Typed.run("", "solve 16724", own.resolve(group + ".in")).out())
          .isEqualTo(Files.readString(own.resolve(group + ".out")))
          .isNotEqualTo("1\n");
    }
    assertThat(own.resolve("one_zone.in")).doesNotExist();
    assertThat(saved.resolve("run.json"))
        .content()
        .contains("\"problem\" : \"16724\"", "\"seed\" : \"spring\"", "\"shrinkMs\" : 0");
    assertThat(Typed.run("", "solve 16724", own.resolve("counterexample.in")).out())
        .isEqualTo(Files.readString(own.resolve("counterexample.out")))
        .isNotEqualTo("1\n");
  }

  @Test
  void whatCannotBeJudgedGetsARowThatSaysWhy() throws IOException {
    for (String name :
        "a.zip b/notes.pdf b/.x.c b/__MACOSX/y.c c/one.7z .DS_Store __MACOSX/z.c".split(" ", -1)) {
      write(name, name);
    }
    Typed grade = Typed.run(true, "", "grade 16724 --lang en --format csv", folder);
    assertThat(grade.out().lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("a.zip,SKIPPED").contains("damaged"),
            row -> assertThat(row).startsWith("b,SKIPPED").contains("no source file", "notes.pdf"),
            row -> assertThat(row).startsWith("c,SKIPPED").contains("one.7z (an archive"));
    assertThat(grade.err()).contains("Graded 3 of 3");
    assertThat(grade.exitCode()).isZero();

    Typed korean = Typed.run(true, "", "grade 16724 --lang ko --save", saved, folder);
    assertThat(korean.out()).startsWith("결과").contains("SKIPPED", "b: 소스 파일");
    assertThat(korean.err()).contains("샌드박스", "3개 중 3개", "저장했습니다");
    assertThat(Files.readString(saved.resolve("reports/c/report.txt"))).contains("압축을 풀어");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Only there does the locale limit file names.")
  void koreanNamesSurviveALocaleThatCannotSpellThem() throws Exception {
    ProcessBuilder grade =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "grade",
                "16724",
                Zips.save(folder.resolve("a.zip"), "김민지/풀이.java", "class 피리 {", "a.pdf", "")
                    .toString(),
                "--save",
                saved.toString())
            .redirectErrorStream(true);
    grade.environment().put("LC_ALL", "C");
    Process run = grade.start();

    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
        .containsPattern("CE .* 김민지: 풀이.java:1: error");
    assertThat(run.waitFor()).isZero();
    assertThat(FileNames.resolve(saved.resolve("reports"), "김민지").resolve("report.txt")).exists();
  }

  @Test
  void rejectsAFolderThatCannotBeMeant() throws IOException {
    assertThat(Typed.run("", "grade 16724", folder).err()).contains("no submission");
    assertThat(Typed.run("", "grade 16724", folder.resolve("x")).err()).contains("not a folder");
    assertThat(Typed.run("", "grade 16724", write("a.pdf", "")).err()).contains("not a folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "reports", "reports/kim", "reports/new/marks", "new/../reports"})
  void neverSavesAmongTheSubmissions(String save) throws IOException {
    Path own = write("reports/kim/report.txt", "mine");
    Typed grade =
        Typed.run("", "grade 16724 --save", folder.resolve(save), folder.resolve("reports"));
    assertThat(grade.exitCode()).isEqualTo(2);
    assertThat(grade.err()).contains("among the submissions");
    assertThat(own).hasContent("mine");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A link takes a privilege there.")
  void norThroughALink() throws IOException {
    Path link = Files.createSymbolicLink(saved.resolve("link"), folder);
    assertThat(Typed.run("", "grade 16724 --save", link, folder).err()).contains("among the");
    assertThat(Typed.run("", "grade 16724 --save", folder, saved).err()).contains("among the");
  }

  @Test
  void checkTakesAFolderOrAZipThatHoldsOneProgram() throws IOException {
    Path sample = Files.writeString(saved.resolve("one.in"), "1 2\nRL\n");
    Typed zipped =
        Typed.run(
            "",
            "check 16724",
            Zips.save(saved.resolve("hw.zip"), "hw/Main.java", PRINTS_ONE),
            sample);
    assertThat(zipped.out()).startsWith("AC");
    assertThat(zipped.err()).contains("hw.zip/hw/Main.java");

    write("a.py", "1");
    write("b.py", "2");
    Typed unclear = Typed.run("", "check 16724", folder, sample);
    assertThat(unclear.exitCode()).isEqualTo(2);
    assertThat(unclear.err()).contains("a.py, ", "b.py");
  }
}
