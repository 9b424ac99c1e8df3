/** Judges a learner's program. Nothing that is deployed uses it. Internal. */
@NullMarked
package gridsolver.judge;

import org.jspecify.annotations.NullMarked;
