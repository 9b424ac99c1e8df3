package gridsolver.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Turns the errors of reading and writing files into messages. */
final class FileErrors {
  private static final int MAX_NAME_LENGTH = 4096;

  private FileErrors() {}

  /** Rejects a folder that cannot be written to, before any work is done. Creates nothing. */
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

  /** The folder was writable before the work started, so this is a machine error. */
  static JudgeException unwritable(Path folder, IOException error) {
    return JudgeException.ofMachine("usage.unwritable", name(folder), reason(error));
  }

  static JudgeException unreadable(Object file, Exception error) {
    return JudgeException.of("usage.unreadable", name(file), reason(error));
  }

  /** Java gives the two commonest reasons only as a class. Others are in the system's words. */
  static Message reason(Exception error) {
    if (error instanceof NoSuchFileException || error instanceof AccessDeniedException) {
      return Message.of(
          error instanceof NoSuchFileException ? "usage.no-such-file" : "usage.denied");
    }
    String reason =
        error instanceof FileSystemException named ? named.getReason() : error.getMessage();
    return Message.of("report.quoted", Excerpt.printable(String.valueOf(reason), 200));
  }

  /** A path, made safe to print. */
  static String name(Object path) {
    return Excerpt.printable(path.toString(), MAX_NAME_LENGTH);
  }
}
