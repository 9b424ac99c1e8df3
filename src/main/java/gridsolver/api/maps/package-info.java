/**
 * Safe zones in requests and replies: its syntax, adapter, replies and images. Internal: it may
 * change in any release.
 */
@NullMarked
package gridsolver.api.maps;

import org.jspecify.annotations.NullMarked;
