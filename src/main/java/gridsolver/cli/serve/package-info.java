/** A local server that emulates API Gateway and Lambda, and serves the web page. Internal. */
@NullMarked
package gridsolver.cli.serve;

import org.jspecify.annotations.NullMarked;
