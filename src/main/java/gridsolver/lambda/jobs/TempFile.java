package gridsolver.lambda.jobs;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * Bytes kept on disk, so that a job's memory does not grow with its files.
 *
 * <p>Lambda keeps /tmp when it kills a run. On Unix, DELETE_ON_CLOSE removes the file's name as
 * soon as it is open, so its space returns with the process, however that ends.
 */
final class TempFile implements Closeable {
  private final FileChannel file;

  TempFile() throws IOException {
    file = FileChannel.open(Files.createTempFile("gridsolver", null), READ, WRITE, DELETE_ON_CLOSE);
  }

  /** Empties the temporary file and writes from its start. */
  OutputStream rewrite() throws IOException {
    return CloseShieldOutputStream.wrap(Channels.newOutputStream(file.truncate(0)));
  }

  /** Reads from the start. An upload calls this again for each retry. */
  InputStream read() {
    return CloseShieldInputStream.wrap(
        Channels.newInputStream(Uncheck.get(() -> file.position(0))));
  }

  long size() throws IOException {
    return file.size();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
