/** Finds out why a program failed, as typed values. Internal. */
@NullMarked
package gridsolver.judge.diagnose;

import org.jspecify.annotations.NullMarked;
