package gridsolver.judge;

import gridsolver.judge.diagnose.Diagnoser;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.language.CompileError;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Report;
import gridsolver.judge.report.ReportBuilder;
import gridsolver.judge.run.CpuBudget;
import gridsolver.judge.run.JudgeContext;
import gridsolver.judge.run.RetryPolicy;
import gridsolver.judge.run.Shrinker;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.SuiteRunner;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestRunner;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.function.FailableSupplier;

/** Builds, runs and diagnoses programs. Several may be judged at once. */
public record Judge<G>(JudgedProblem<G> problem, JudgeContext context) {
  /** Stops at the first failure. */
  public Report check(
      FailableSupplier<CompiledProgram, CompileError> build, List<TestCase<G>> cases) {
    return judge(build, cases, SuiteRunner::runUntilFailure);
  }

  /** Continues past a failure, so that each group can be scored. */
  public Report grade(
      FailableSupplier<CompiledProgram, CompileError> build, List<TestCase<G>> cases) {
    return judge(build, cases, SuiteRunner::runEveryGroup);
  }

  private Report judge(
      FailableSupplier<CompiledProgram, CompileError> build,
      List<TestCase<G>> cases,
      Function<SuiteRunner<G>, SuiteResult<G>> runSuite) {
    // 1. Build.
    context.progress().accept(Message.of("progress.building"));
    CompiledProgram compiled;
    try {
      compiled = context.cores().share(build, build).result();
    } catch (CompileError error) {
      return Report.of(error);
    }

    // 2. Run the cases.
    TestRunner<G> runner = new TestRunner<>(problem, compiled, context);
    RetryPolicy<G> retries = new RetryPolicy<>(runner);
    SuiteResult<G> suite = runSuite.apply(new SuiteRunner<>(runner, retries, cases));
    ReportBuilder<G> report = new ReportBuilder<>(problem, compiled, suite);
    SuiteResult.Attempt<G> worst = suite.worst();
    if (worst == null) {
      return report.ofPass();
    }

    // 3. Shrink the worst failure.
    Shrinker.Result<G> shrunk = new Shrinker<>(runner, retries, worst.result()).shrink();

    // 4. Diagnose it.
    context.progress().accept(Message.of("progress.explaining"));
    CpuBudget budget = runner.newBudget(Diagnoser.MATCHING_BUDGET);
    Prober<G> prober = new Prober<>(problem, compiled, runner, shrunk.failure(), budget);
    Diagnosis diagnosis =
        new Diagnoser<>(prober).diagnose(worst.result().grid(), shrunk.unstable());
    return report.ofFailure(worst, shrunk, diagnosis);
  }
}
