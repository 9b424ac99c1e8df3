/** Turns source files into a runnable program. It knows no puzzle. Internal. */
@NullMarked
package gridsolver.judge.language;

import org.jspecify.annotations.NullMarked;
