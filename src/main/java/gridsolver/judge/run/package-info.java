/** Runs a program on test cases, and gives a verdict and a shrunk failing case. Internal. */
@NullMarked
package gridsolver.judge.run;

import org.jspecify.annotations.NullMarked;
