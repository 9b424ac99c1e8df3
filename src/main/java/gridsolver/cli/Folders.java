package gridsolver.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks and names the folders that check and pack write to. */
final class Folders {
  private static final int LONGEST_NAME = 4096;

  private Folders() {}

  /** Refuses a hopeless folder before any work is done, and creates nothing. */
  static void requireWritable(Path folder) {
    Path existing = folder.toAbsolutePath();
    while (existing.getParent() != null && !Files.exists(existing, NOFOLLOW_LINKS)) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      String reason = Files.isDirectory(existing) ? "usage.read-only" : "usage.not-a-folder";
      throw JudgeException.of("usage.unwritable", name(folder), Message.of(reason, name(existing)));
    }
  }

  /** The folder was found writable before the work, so this is the machine's fault. */
  static JudgeException unwritable(Path folder, IOException failure) {
    return JudgeException.ofMachine("usage.unwritable", name(folder), UsageErrors.reason(failure));
  }

  static String name(Object path) {
    return Excerpt.printable(path.toString(), LONGEST_NAME);
  }
}
