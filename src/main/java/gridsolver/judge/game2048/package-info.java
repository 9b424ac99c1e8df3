/** Everything that the judge knows about 2048. Internal. */
@NullMarked
package gridsolver.judge.game2048;

import org.jspecify.annotations.NullMarked;
