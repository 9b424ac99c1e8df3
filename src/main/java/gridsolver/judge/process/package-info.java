/** Runs a command, limits it and measures it. It knows no language. Internal. */
@NullMarked
package gridsolver.judge.process;

import org.jspecify.annotations.NullMarked;
