package gridsolver.judge.process;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.RunResult.Ending;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.LongSupplier;

/**
 * Runs commands, from any number of threads, and owns their temporary folder. Nothing that a
 * command starts outlives its run, also when the user presses Ctrl-C or kills us.
 */
public final class ProcessRunner implements AutoCloseable {
  private final Platform platform;
  private final LongSupplier nanoTime;
  private final Path temporary;
  private final Path folder;
  private final Closeable guard;
  private final AtomicLong names = new AtomicLong();
  private final Thread shutdownHook = new Thread(this::release);

  /** A run that fills the disk frees it again, maybe before those that it harmed have ended. */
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
      guard = platform.guard(folder);
    } catch (IOException failure) {
      throw unusable(failure);
    }
    Runtime.getRuntime().addShutdownHook(shutdownHook);
  }

  public Platform platform() {
    return platform;
  }

  /** A name in the temporary folder that nothing has yet. */
  public Path newName(String kind) {
    refuseIfReleased();
    return folder.resolve(kind + "-" + names.incrementAndGet());
  }

  /** The way from a run's new folder to a path under {@link #newName}. */
  public Path seenFromARun(Path path) {
    return folder.resolve("run").resolve("work").relativize(path);
  }

  /**
   * Runs the command once.
   *
   * @throws JudgeException if the machine fails
   * @throws CancellationException if the JVM is shutting down or the thread is interrupted
   */
  public RunResult run(RunRequest launch, String input, RunLimits limits) {
    long fullBefore = timesDiskWasFull.get();
    running.readLock().lock();
    try (RunDirectory files = new RunDirectory(newName("run"), limits)) {
      RunResult run = watch(start(launch, input, limits, files), files, limits);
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

  private ProcessGroup start(RunRequest launch, String input, RunLimits limits, RunDirectory files)
      throws IOException {
    ProcessBuilder builder = files.prepare(launch, input);
    try {
      return platform.start(builder, limits, files.receipt());
    } catch (IOException failure) {
      throw MachineErrors.cannotStart(launch.words().get(0), failure);
    }
  }

  private RunResult watch(ProcessGroup job, RunDirectory files, RunLimits limits)
      throws IOException, InterruptedException {
    UsageMonitor meter = new UsageMonitor(limits, job);
    long started = nanoTime.getAsLong();
    Optional<Ending> stop = Optional.empty();
    Duration time;
    ResourceUsage usage;
    try {
      while (stop.isEmpty() && !job.root().waitFor(job.pollMillis(), TimeUnit.MILLISECONDS)) {
        refuseIfReleased();
        stop = files.flood(isDiskFull()).or(() -> meter.read(since(started)));
        files.errors().trim();
      }
      time = since(started);
    } finally {
      usage = job.end().max(meter.usage());
    }
    refuseIfReleased();
    boolean diskFull = isDiskFull();
    Ending ending = files.flood(diskFull).orElse(stop.orElse(Ending.EXITED));
    String output = files.output(ending).replace("\r\n", "\n");
    String errors = files.errors().text().replace("\r\n", "\n");
    boolean cut = files.errors().isCut() || diskFull;
    return new RunResult(ending, job.root().waitFor(), output, errors, time, usage, cut);
  }

  private boolean isDiskFull() {
    boolean full = RunDirectory.isDiskFull(folder);
    timesDiskWasFull.addAndGet(full ? 1 : 0);
    return full;
  }

  public JudgeException diskFull() {
    return MachineErrors.diskFull(temporary);
  }

  /** For a failure to write in the temporary folder. */
  public RuntimeException unusable(IOException failure) {
    if (released || Thread.currentThread().isInterrupted()) {
      return new CancellationException("stopped");
    }
    if (RunDirectory.isDiskFull(temporary)) {
      timesDiskWasFull.incrementAndGet();
      return diskFull();
    }
    return MachineErrors.unusable(temporary, failure);
  }

  private Duration since(long started) {
    return Duration.ofNanos(nanoTime.getAsLong() - started);
  }

  private void refuseIfReleased() {
    if (released) {
      throw new CancellationException("stopped");
    }
  }

  private void release() {
    released = true;
    running.writeLock().lock();
    try (guard) {
      RunDirectory.delete(folder);
    } catch (IOException guardIsGone) {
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
