package gridsolver.judge;

import gridsolver.judge.diagnose.Diagnoser;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.language.CompileError;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.report.Report;
import gridsolver.judge.report.ReportBuilder;
import gridsolver.judge.run.CpuBudget;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.RetryPolicy;
import gridsolver.judge.run.ShrinkResult;
import gridsolver.judge.run.Shrinker;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.SuiteRunner;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestRunner;
import java.util.List;
import java.util.function.BiFunction;

/** Takes programs from their sources to their reports. Several may be under way at once. */
public record Judge<G>(JudgedProblem<G> problem, JudgeContext context) {
  /** The first step, which is all that a source file and a command differ in. */
  @FunctionalInterface
  public interface Build {
    CompiledProgram run() throws CompileError;
  }

  /** Stops at the first failure. */
  public Report check(Build build, List<TestCase<G>> cases) {
    return judge(build, cases, SuiteRunner::untilFailure);
  }

  /** Goes on past a failure, so that each group can be scored. */
  public Report grade(Build build, List<TestCase<G>> cases) {
    return judge(build, cases, SuiteRunner::everyGroup);
  }

  private Report judge(
      Build build,
      List<TestCase<G>> cases,
      BiFunction<SuiteRunner<G>, RunLimits, SuiteResult<G>> course) {
    // 1. Build.
    context.progress().accept(Message.of("progress.building"));
    CompiledProgram built;
    try {
      built = build(build);
    } catch (CompileError failure) {
      return Report.of(failure);
    }

    // 2. Run the cases, and judge each.
    TestRunner<G> trials = new TestRunner<>(problem, built.program(), context);
    RetryPolicy<G> retryPolicy = new RetryPolicy<>(trials);
    SuiteResult<G> results =
        course.apply(
            new SuiteRunner<>(problem, cases, trials, retryPolicy, context), built.limits());
    ReportBuilder<G> reportBuilder = new ReportBuilder<>(problem, built, results);
    SuiteResult.Attempt<G> worst = results.worst();
    if (worst == null) {
      return reportBuilder.ofPass();
    }

    // 3. Shrink the worst failure.
    ShrinkResult<G> shrunk =
        new Shrinker<>(problem, trials, retryPolicy, context, worst.trial()).shrink(built.limits());

    // 4. Explain it.
    context.progress().accept(Message.of("progress.explaining"));
    CpuBudget budget = trials.budget(Diagnoser.NAMING_BUDGET);
    Prober<G> prober = new Prober<>(problem, built, trials, shrunk.trial(), budget);
    Diagnosis explanation =
        new Diagnoser<>(problem, prober).explain(worst.trial().grid(), shrunk.unstable());

    // 5. Report.
    return reportBuilder.ofFailure(worst, shrunk, explanation);
  }

  /** A fault of the machine gets one more try, with nothing else running. */
  private CompiledProgram build(Build build) throws CompileError {
    try {
      return context.cores().share(build::run).result();
    } catch (JudgeException rejection) {
      if (!rejection.isMachineError()) {
        throw rejection;
      }
      return context.cores().alone(build::run);
    }
  }
}
