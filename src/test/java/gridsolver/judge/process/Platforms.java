package gridsolver.judge.process;

/** Variations of this system. */
public final class Platforms {
  private Platforms() {}

  /** On Linux, one that gives a first thread only 8 MB. The other systems give little anyway. */
  public static Platform withASmallStack() {
    Platform host = Platform.find();
    return host instanceof LinuxPlatform linux
        ? new LinuxPlatform(new ShellWrapper(linux.shell().start(), linux.shell().timeFlags(), 8))
        : host;
  }
}
