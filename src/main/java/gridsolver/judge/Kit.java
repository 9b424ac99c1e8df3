package gridsolver.judge;

import gridsolver.judge.diagnose.Clues;
import gridsolver.judge.report.Figures;
import gridsolver.judge.run.Steps;
import gridsolver.judge.run.Subject;

/** What each step needs of one problem. */
public record Kit<G>(Subject<G> subject, Steps<G> steps, Clues<G> clues, Figures<G> figures) {}
