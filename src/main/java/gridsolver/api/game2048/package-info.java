/** Everything that the API knows about 2048. Internal. */
@NullMarked
package gridsolver.api.game2048;

import org.jspecify.annotations.NullMarked;
