package gridsolver.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.Platform;
import gridsolver.judge.process.ProcessRunner;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The shell is a mock compiler here. LanguagesCheck has the real ones. */
@DisabledOnOs(OS.WINDOWS)
class ToolchainTest {
  private static final RunLimits LIMITS = RunLimits.wallTimeOnly(Duration.ofSeconds(1));

  @TempDir Path folder;
  private ProgramBuilder builder;

  @BeforeEach
  void open() {
    builder =
        new ProgramBuilder(
            new ProblemLimits(256, LIMITS.wall(), false, false),
            new ProcessRunner(Platform.current(), () -> 0, folder));
  }

  @AfterEach
  void close() {
    builder.close();
  }

  private static Language shell(String... tools) {
    Language shell = new Language((file, program, tree) -> List.of());
    shell.settings.putAll(
        Map.of(
            "name", "Shell",
            "extensions", ".sh",
            "tools", String.join(" ", tools),
            "install", "get a shell",
            "test-program", "echo 42",
            "build", "{tool} -n {sources}",
            "run", "{tool} {source} {program}",
            "sanitizers", "--sanitize"));
    return shell;
  }

  private Program build(String text, String... tools) throws Exception {
    Path file = SourcesTest.write(folder, "내 답.sh: " + text);
    return builder.build(new Sources(shell(tools), List.of(new DiskTree(file).main()))).program();
  }

  private String tool(String script) throws IOException {
    Path file = SourcesTest.write(folder, "tool: #!/bin/sh~" + script);
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file.toString();
  }

  private static void assertRejected(Throwable thrown, boolean isMachineError, String says) {
    assertThat(thrown)
        .isInstanceOfSatisfying(
            JudgeException.class,
            rejection -> {
              assertThat(Messages.ENGLISH.format(rejection.reason())).contains(says);
              assertThat(rejection.isMachineError()).isEqualTo(isMachineError);
            });
  }

  @Test
  void blamesTheUsersLineAfterASanitizedBuild() throws Exception {
    Program program =
        build(
            "echo 1~case $1 in *sanitized) echo \"$0:1:3: runtime error: bad index\" >&2; esac",
            "sh");
    RunResult run = program.run("", LIMITS);
    assertThat(run.output()).isEqualTo("1\n");
    assertThat(program.errorHints(run, List.of("")))
        .map(Messages.ENGLISH::format)
        .containsExactly("The sanitizers report \"bad index\", at 내 답.sh:1: echo 1");
  }

  @Test
  void aRejectedFileAndAMissingCompilerAreToldApart() {
    assertThatThrownBy(() -> build("if (", "sh"))
        .isInstanceOf(CompileError.class)
        .hasMessageStartingWith("내 답.sh");
    assertRejected(
        catchThrowable(() -> build("echo", "no-such-compiler")),
        false,
        "the PATH has no no-such-compiler. To get it: get a shell");
  }

  @Test
  void aStubIsPassedOverAndNeverBlamesTheSource() throws Exception {
    String stub = tool("echo Get it from the Store >&2; exit 49");
    assertThat(build("echo 1", stub, "sh").run("", LIMITS).output()).isEqualTo("1\n");
    assertRejected(catchThrowable(() -> build("echo 1", stub)), false, "(Get it from the Store)");
    assertThat(Messages.ENGLISH.format(builder.describeToolchain(shell(stub))))
        .contains("does not work here", "get a shell");
  }

  @Test
  void aRuntimeThatCannotRunIsNotTheProgramsCrash() throws Exception {
    Program program = build("echo 1", tool("[ $1 = -n ]"));
    assertRejected(catchThrowable(() -> program.run("", LIMITS)), false, "exit code 1");
  }

  @Test
  void aCorrectProgramDoesNotWaitForTheToolchainTest() throws Exception {
    Path calls = folder.resolve("calls");
    build("echo 1", tool("echo >>'" + calls + "'; exec sh \"$@\"")).run("", LIMITS);
    assertThat(Files.readAllLines(calls)).hasSize(2);
  }

  @Test
  void aBuildOnAFullDiskIsAMachineError() throws Exception {
    String tool = tool("echo ld: No space left on device >&2; exit 1");
    assertRejected(catchThrowable(() -> build("echo 1", tool)), true, "is full");
  }

  @Test
  void aQuotedLineOfTheSourceIsNotAMachineError() throws Exception {
    String tool = tool("sh \"$@\" || { cat \"$2\" >&2; exit 1; }");
    assertThatThrownBy(() -> build("if ( No space left, Cannot allocate memory", tool))
        .isInstanceOf(CompileError.class);
  }

  @Test
  void aSourceGetsOnlyWhatFindsItsToolchain() {
    assertThat(Toolchain.INHERITED_VARIABLES)
        .accepts(
            "PATH", "Path", "HOME", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "SystemRoot", "SDKROOT")
        .rejects(
            "FORCE_COLOR",
            "NODE_OPTIONS",
            "PYTHONPATH",
            "PYTHONHOME",
            "PYTHONOPTIMIZE",
            "JAVA_TOOL_OPTIONS",
            "CLASSPATH",
            "LC_ALL",
            "CPATH",
            "MISE_GITHUB_TOKEN");
    assertThat(CommandProgram.FORCES_COLOR.negate())
        .accepts("PYTHONPATH")
        .rejects("FORCE_COLOR", "CLICOLOR_FORCE");
  }
}
