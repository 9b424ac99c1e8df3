/** Messages as keys with arguments, in no language yet. Internal. */
@NullMarked
package gridsolver.judge.message;

import org.jspecify.annotations.NullMarked;
