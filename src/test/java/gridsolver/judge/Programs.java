package gridsolver.judge;

import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Board;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.game2048.Game2048Problem;
import gridsolver.judge.language.CompileError;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.language.Program;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.process.RunResult.Ending;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.report.TextReport;
import gridsolver.judge.run.CoreLock;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.zones.SafeZonesProblem;
import gridsolver.judge.zones.mutants.MapPrograms;
import gridsolver.zones.ArrowMap;
import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.FailableSupplier;

/** Runs check on programs that live in this JVM, by a clock that stands still. */
public final class Programs {
  public static final RunLimits LIMITS =
      RunLimits.of(Duration.ofSeconds(10), Duration.ofSeconds(1), 256);

  private Programs() {}

  /** Prints the function's answer, or crashes as it does. */
  public static Program of(ToLongFunction<String> solver) {
    return new Program() {
      @Override
      public RunResult run(String input, RunLimits limits) {
        try {
          return printing(solver.applyAsLong(input) + "\n");
        } catch (RuntimeException crash) {
          return new RunResult(
              Ending.EXITED, 1, "", crash.toString(), Duration.ZERO, ResourceUsage.UNKNOWN);
        }
      }

      @Override
      public boolean overflowedStack(RunResult failure) {
        return failure.errors().contains("stack overflow");
      }
    };
  }

  public static RunResult printing(Object output) {
    return using(output, 0, 1);
  }

  public static RunResult using(Object output, long cpuMs, long memoryMb) {
    ResourceUsage usage = new ResourceUsage(cpuMs, memoryMb * 1024);
    return new RunResult(Ending.EXITED, 0, output.toString(), "", Duration.ofMillis(cpuMs), usage);
  }

  /** A run that would go on for ever. */
  public static RunResult stopped(RunLimits limits) {
    Duration time = limits.wall();
    return new RunResult(
        Ending.OUT_OF_WALL_TIME, 137, "", "", time, new ResourceUsage(time.toMillis(), 1024L));
  }

  /** A right program's answer; 0 for a probe that is on one line, or whose arrows leave the map. */
  public static long zones(String input) {
    List<String> rows = input.lines().skip(1).toList();
    boolean isMap =
        input.matches("(?s)\\d+ \\d+\n.*")
            && rows.size() == Integer.parseInt(input.split(" ", -1)[0])
            && !rows.get(0).contains("U")
            && !rows.get(rows.size() - 1).contains("D")
            && rows.stream().noneMatch(row -> row.startsWith("L") || row.endsWith("R"));
    return isMap ? MapPrograms.right(input) : 0;
  }

  public static JudgedProblem<Board> boards(int moves) {
    return new Game2048Problem(moves);
  }

  public static JudgedProblem<ArrowMap> maps() {
    return new SafeZonesProblem();
  }

  public static <G> Judge<G> judge(JudgedProblem<G> problem, int cores) {
    return judge(problem, cores, Duration.ofDays(1));
  }

  public static <G> Judge<G> judge(JudgedProblem<G> problem, int cores, Duration shrinkTime) {
    return new Judge<>(
        problem, new JudgeContext(new CoreLock(cores), cores, shrinkTime, () -> 0, line -> {}));
  }

  public static FailableSupplier<CompiledProgram, CompileError> built(Program program) {
    return () -> new CompiledProgram(program, LIMITS, List.of());
  }

  public static <G> Report check(
      JudgedProblem<G> problem, List<TestCase<G>> cases, Program program) {
    return judge(problem, 1).check(built(program), cases);
  }

  public static <G> List<TestCase<G>> suite(JudgedProblem<G> problem, Integer size) {
    return List.copyOf(TestSuite.toRun(problem, "1", size));
  }

  public static <G> List<TestCase<G>> given(G grid) {
    return List.of(TestCase.given("given", grid));
  }

  public static Board board(Report report) {
    return Game2048Puzzle.INSTANCE.readGrid(report.failure().input());
  }

  public static ArrowMap map(Report report) {
    return SafeZonesPuzzle.INSTANCE.readGrid(report.failure().input());
  }

  /** Empty if there is none. */
  public static String name(Report report) {
    Mistake mistake = report.diagnosis().mistake();
    return mistake == null ? "" : Messages.ENGLISH.format(mistake.name());
  }

  public static List<String> hints(Report report) {
    return report.diagnosis().hints().stream().map(Messages.ENGLISH::format).toList();
  }

  /** The key of every message in the report, nested ones too. */
  public static List<String> keys(Report report) {
    return keys(List.of(
            report.headline(),
            report.diagnosis().hints(),
            Stream.ofNullable(report.diagnosis().tracing().hint()).toList(),
            report.costs(),
            report.notes()))
        .toList();
  }

  private static Stream<String> keys(Object part) {
    if (part instanceof List<?> several) {
      return several.stream().flatMap(Programs::keys);
    }
    if (part instanceof Message message) {
      return Stream.concat(Stream.of(message.key()), keys(message.arguments()));
    }
    return Stream.empty();
  }

  public static String text(Report report) {
    return TextReport.format(report, Messages.ENGLISH, List.of());
  }
}
