/** Everything that the judge knows about safe zones. Internal. */
@NullMarked
package gridsolver.judge.zones;

import org.jspecify.annotations.NullMarked;
