/**
 * 2048 in requests and replies: its syntax, adapter, replies and images. Internal: it may change in
 * any release.
 */
@NullMarked
package gridsolver.api.boards;

import org.jspecify.annotations.NullMarked;
