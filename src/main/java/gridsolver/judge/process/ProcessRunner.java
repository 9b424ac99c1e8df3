package gridsolver.judge.process;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.RunResult.Ending;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs commands, from any number of threads, and owns their temporary folder. Nothing that a
 * command starts outlives its run, also when the user presses Ctrl-C or kills us.
 */
public final class ProcessRunner implements AutoCloseable {
  private final Platform platform;
  private final LongSupplier nanoTime;
  private final Path temporary;
  private final Path folder;
  private final Closeable watchdog;
  private final AtomicLong names = new AtomicLong();
  private final Thread shutdownHook = new Thread(this::release);

  /**
   * A run that fills the disk frees it again, maybe before the runs that it affected have ended.
   */
  private final AtomicLong timesDiskWasFull = new AtomicLong();

  /** Each run holds the read lock, so that the write lock waits for all to have cleaned up. */
  private final ReadWriteLock running = new ReentrantReadWriteLock();

  private volatile boolean released;

  public ProcessRunner(Platform platform, LongSupplier nanoTime, Path temporary) {
    this.platform = platform;
    this.nanoTime = nanoTime;
    this.temporary = temporary;
    try {
      // Runtimes name a file by its real path.
      folder = Files.createTempDirectory(temporary, "gridsolver-run-").toRealPath();
      watchdog = platform.startWatchdog(folder);
    } catch (IOException failure) {
      throw unusable(failure);
    }
    Runtime.getRuntime().addShutdownHook(shutdownHook);
  }

  public Platform platform() {
    return platform;
  }

  /** An unused path in the temporary folder. */
  public Path newPath(String kind) {
    throwIfReleased();
    return folder.resolve(kind + "-" + names.incrementAndGet());
  }

  /** The relative path from a run's working folder to a path under {@link #newPath}. */
  public Path relativeToRun(Path path) {
    return folder.resolve("run").resolve("work").relativize(path);
  }

  /**
   * Runs the command once. Unless it names a directory, it runs in a new one, where dev/stdin holds
   * its input. The builder is modified, and cannot be used again.
   *
   * @throws JudgeException if the machine fails
   * @throws CancellationException if the JVM is shutting down or the thread is interrupted
   */
  public RunResult run(ProcessBuilder command, String input, RunLimits limits) {
    long fullBefore = timesDiskWasFull.get();
    running.readLock().lock();
    try (RunDirectory files = new RunDirectory(newPath("run"), limits)) {
      files.prepare(command, input);
      RunResult run = watch(start(command, limits, files.report), files, limits);
      // A program cannot print on a full disk, and must not be blamed for that.
      if (timesDiskWasFull.get() != fullBefore
          && run.ending() == Ending.EXITED
          && (run.exitCode() != 0 || run.output().isEmpty())) {
        throw diskFull();
      }
      return run;
    } catch (IOException failure) {
      throw unusable(failure);
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    } finally {
      running.readLock().unlock();
    }
  }

  private ProcessGroup start(ProcessBuilder command, RunLimits limits, Path report) {
    String program = command.command().get(0);
    try {
      return platform.start(command, limits, report);
    } catch (IOException failure) {
      throw cannotStart(program, failure);
    }
  }

  static JudgeException cannotStart(String program, IOException failure) {
    String reason = Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
    return JudgeException.ofMachine("machine.cannot-start", printable(program), printable(reason));
  }

  private RunResult watch(ProcessGroup group, RunDirectory files, RunLimits limits)
      throws IOException, InterruptedException {
    long started = nanoTime.getAsLong();
    Optional<Ending> stop = Optional.empty();
    Duration time;
    ResourceUsage usage;
    try {
      while (stop.isEmpty() && !group.root.waitFor(group.pollMillis, TimeUnit.MILLISECONDS)) {
        throwIfReleased();
        stop = files.checkOutputLimits(isDiskFull()).or(() -> group.poll(limits, since(started)));
        files.errors.trim();
      }
      time = since(started);
    } finally {
      usage = group.end();
    }
    throwIfReleased();
    boolean diskFull = isDiskFull();
    Ending ending = files.checkOutputLimits(diskFull).orElse(stop.orElse(Ending.EXITED));
    String output = files.output(ending).replace("\r\n", "\n");
    String errors = files.errors.text().replace("\r\n", "\n");
    boolean cut = files.errors.isCut() || diskFull;
    return new RunResult(ending, group.root.waitFor(), output, errors, time, usage, cut);
  }

  private boolean isDiskFull() {
    boolean full = RunDirectory.isDiskFull(folder);
    timesDiskWasFull.addAndGet(full ? 1 : 0);
    return full;
  }

  public JudgeException diskFull() {
    return JudgeException.ofMachine("machine.disk-full", printable(temporary));
  }

  /** The exception to throw for a failure to write in the temporary folder. */
  public RuntimeException unusable(IOException failure) {
    if (released || Thread.currentThread().isInterrupted()) {
      return new CancellationException("stopped");
    }
    if (RunDirectory.isDiskFull(temporary)) {
      timesDiskWasFull.incrementAndGet();
      return diskFull();
    }
    return JudgeException.ofMachine(
        "machine.temporary-folder", printable(temporary), printable(failure));
  }

  private static String printable(@Nullable Object text) {
    return Excerpt.printable(String.valueOf(text), 200);
  }

  private Duration since(long started) {
    return Duration.ofNanos(nanoTime.getAsLong() - started);
  }

  private void throwIfReleased() {
    if (released) {
      throw new CancellationException("stopped");
    }
  }

  private void release() {
    released = true;
    running.writeLock().lock();
    try (watchdog) {
      RunDirectory.delete(folder);
    } catch (IOException watchdogIsGone) {
      // It has nothing left to do.
    } finally {
      running.writeLock().unlock();
    }
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook has started, and will find nothing left to do.
    }
  }
}
