package gridsolver.judge;

import gridsolver.check.CaseRunner;
import gridsolver.check.CpuBudget;
import gridsolver.check.Progress;
import gridsolver.check.Results;
import gridsolver.check.Retrial;
import gridsolver.check.Setting;
import gridsolver.check.Shrinker;
import gridsolver.check.Shrunk;
import gridsolver.check.Trials;
import gridsolver.explain.Explainer;
import gridsolver.explain.Explanation;
import gridsolver.explain.Probes;
import gridsolver.message.Refusal;
import gridsolver.process.Allowance;
import gridsolver.program.BuildFailure;
import gridsolver.program.Built;
import gridsolver.report.Findings;
import gridsolver.report.Report;
import gridsolver.suite.Case;
import gridsolver.suite.Subject;
import java.util.List;
import java.util.function.BiFunction;

/** Takes programs from their sources to their reports. Several may be under way at once. */
public record Judge<G>(Kit<G> kit, Setting setting) {
  /** The first step, which is all that a source file and a command differ in. */
  @FunctionalInterface
  public interface Build {
    Built run() throws BuildFailure;
  }

  /** Stops at the first failure. */
  public Report check(Build build, List<Case<G>> cases) {
    return judge(build, cases, CaseRunner::untilFailure);
  }

  /** Goes on past a failure, so that each group can be scored. */
  public Report mark(Build build, List<Case<G>> cases) {
    return judge(build, cases, CaseRunner::everyGroup);
  }

  private Report judge(
      Build build, List<Case<G>> cases, BiFunction<CaseRunner<G>, Allowance, Results<G>> course) {
    Subject<G> subject = kit.subject();

    // 1. Build.
    setting.progress().accept(Progress.BUILDING.with());
    Built built;
    try {
      built = build(build);
    } catch (BuildFailure failure) {
      return Report.of(failure);
    }

    // 2. Run the cases, and judge each.
    Trials<G> trials = new Trials<>(subject, built.program(), setting);
    Retrial<G> retrial = new Retrial<>(trials);
    Results<G> results =
        course.apply(new CaseRunner<>(subject, cases, trials, retrial, setting), built.allowance());
    Findings<G> findings = new Findings<>(subject, kit.figures(), built, results);
    Results.Attempt<G> worst = results.worst();
    if (worst == null) {
      return findings.ofPass();
    }

    // 3. Shrink the worst failure.
    Shrunk<G> shrunk =
        new Shrinker<>(subject, kit.steps(), trials, retrial, setting, worst.trial())
            .shrink(built.allowance());

    // 4. Explain it.
    setting.progress().accept(Progress.EXPLAINING.with());
    CpuBudget budget = trials.budget(Explainer.NAMING_BUDGET);
    Probes<G> probes = new Probes<>(subject, built, trials, shrunk.trial(), budget);
    Explanation explanation =
        new Explainer<>(kit.clues(), probes).explain(worst.trial().grid(), shrunk.unstable());

    // 5. Report.
    return findings.ofFailure(worst, shrunk, explanation);
  }

  /** A fault of the machine gets one more try, with nothing else running. */
  private Built build(Build build) throws BuildFailure {
    try {
      return setting.cores().share(build::run).result();
    } catch (Refusal refusal) {
      if (!refusal.isMachineFault()) {
        throw refusal;
      }
      return setting.cores().alone(build::run);
    }
  }
}
