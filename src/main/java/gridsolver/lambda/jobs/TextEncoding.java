package gridsolver.lambda.jobs;

import gridsolver.api.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;

/** How an object's text is stored. Only its first part has the byte-order mark that says so. */
public enum TextEncoding {
  UTF_8(ByteOrderMark.UTF_8, 1, 0),
  UTF_16LE(ByteOrderMark.UTF_16LE, 2, 0),
  UTF_16BE(ByteOrderMark.UTF_16BE, 2, 1);

  @SuppressWarnings("ImmutableEnumChecker") // It gives out only copies of its bytes.
  private final ByteOrderMark mark;

  /** The bytes of a line break. */
  final int width;

  private final int lowByte;

  TextEncoding(ByteOrderMark mark, int width, int lowByte) {
    this.mark = mark;
    this.width = width;
    this.lowByte = lowByte;
  }

  static TextEncoding of(InputStream object) throws IOException {
    byte[] start = object.readNBytes(2);
    return Stream.of(values())
        .filter(encoding -> Arrays.equals(encoding.mark.getBytes(), start))
        .findFirst()
        .orElse(UTF_8);
  }

  /** The character at this index if it is ASCII. Any other never reads as a line break. */
  int asciiAt(byte[] bytes, int index) {
    return width == 1 || bytes[index + 1 - lowByte] == 0 ? bytes[index + lowByte] : 0;
  }

  /** The text of an object's bytes from {@code start}, as a reader of all of them sees it. */
  Reader reader(InputStream bytes, long start) throws IOException {
    return TextFiles.reader(
        start == 0
            ? bytes
            : new SequenceInputStream(new ByteArrayInputStream(mark.getBytes()), bytes));
  }
}
