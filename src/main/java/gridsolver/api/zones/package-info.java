/** Everything that the API knows about safe zones. Internal. */
@NullMarked
package gridsolver.api.zones;

import org.jspecify.annotations.NullMarked;
