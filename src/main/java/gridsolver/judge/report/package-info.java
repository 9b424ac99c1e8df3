/** Writes a verdict and its diagnosis as text or JSON, in English or Korean. Internal. */
@NullMarked
package gridsolver.judge.report;

import org.jspecify.annotations.NullMarked;
