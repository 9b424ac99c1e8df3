package gridsolver.judge.process;

/** Variations of this system. */
public final class Platforms {
  private Platforms() {}

  /** On Linux, one that gives the main thread only 8 MB. The other systems give little anyway. */
  public static Platform withSmallStack() {
    Platform platform = Platform.current();
    return Platform.NAME.equals("linux") && platform instanceof UnixPlatform linux
        ? new UnixPlatform(true, linux.shell, linux.timeFlags, 8)
        : platform;
  }
}
