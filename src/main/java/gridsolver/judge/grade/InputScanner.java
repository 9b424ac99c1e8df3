package gridsolver.judge.grade;

import static java.text.Normalizer.Form.NFC;

import gridsolver.judge.language.FileNames;
import gridsolver.judge.language.Language;
import gridsolver.judge.language.Source;
import gridsolver.judge.language.SourcePaths;
import gridsolver.judge.language.SourceTree;
import gridsolver.judge.message.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads the code under one path into memory, so that no program can change another's. */
final class InputScanner implements SourceTree {
  static final Pattern HEADER =
      Pattern.compile("(?is).*\\.(h|hh|hpp|hxx|inc|inl|ipp|tpp|cjs|mjs|json)");
  static final Pattern ZIP = Pattern.compile("(?is).*\\.zip");
  private static final Pattern ARCHIVE =
      Pattern.compile("(?is).*\\.(7z|rar|tar|gz|tgz|xz|bz2|alz|egg)");

  /** What systems and IDEs hide or add. Moodle writes ". Kim" for a student with no first name. */
  static final Pattern IGNORED =
      Pattern.compile(
          "(^|/)(\\.(?!\\./|(?!_)[^/]*_assignsubmission_)|(__MACOSX|Thumbs\\.db|desktop\\.ini|(module|package)-info\\.java)(/|$))");

  /** Libraries, tests and generated code. At the top, a plain word may be a student's name. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(/(tests|venv|target)|(^|/)(__tests__|site-packages|node_modules|__pycache__|CMakeFiles|cmake-build-[^/]*))/");

  private static final Pattern ENVIRONMENT =
      Pattern.compile("(?s)(.*/|)(pyvenv\\.cfg|conda-meta(/.*)?)");
  private static final Pattern ENVIRONMENT_FOLDER =
      Pattern.compile(
          "(?i)(?<![^/])(bin|scripts|lib|lib64|library|include|share|tools|conda-meta)/");

  private static final int MAX_PATH_LENGTH = 500;

  // A zip inside the input may be a bomb, or a whole section. A folder has no limits.
  private static final int MAX_ZIP_DEPTH = 3;
  private static final int MAX_ZIP_FILES = 100_000;
  private static final int MAX_ZIP_MB = 200;

  /** By path, with Korean syllables composed as {@link Source#path} has them. */
  final NavigableMap<String, InputFile> files = new TreeMap<>();

  private final String root;
  private final Set<String> repeated = new HashSet<>();
  private final Set<String> environments = new HashSet<>();
  private long zipFiles;
  private long zipBytes;

  InputScanner(String root) {
    this.root = root;
  }

  /** Leaves out the {@code given} paths, which are scanned on their own. */
  void addFolder(Path folder, String prefix, Set<Path> given) throws IOException {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> children = listing.sorted().toList();
      children.forEach(child -> findEnvironment(prefix + FileNames.of(child)));
      children.stream()
          .filter(child -> !given.contains(child.toAbsolutePath().normalize()))
          .forEach(child -> addEntry(child, prefix, given));
    }
  }

  /** Only a link at the top is the user's own. A student's could lead anywhere. */
  void addEntry(Path file, String prefix, Set<Path> given) {
    String path = prefix + FileNames.of(file);
    boolean isLink = !prefix.isEmpty() && Files.isSymbolicLink(file);
    try {
      if (isLink || !Files.isDirectory(file)) {
        boolean isDevice = Files.exists(file) && !Files.isRegularFile(file);
        add(path, isLink || isDevice, () -> Files.newInputStream(file), 0);
      } else if (shouldScan(path + "/")) {
        addFolder(file, path + "/", given);
      }
    } catch (IOException failure) {
      reject(path, JudgeException.ofMachine("skipped.unreadable", Submission.printable(path)));
    }
  }

  /** Zipping a class's folder puts that folder at the top, so the entries are those inside it. */
  static InputScanner ofZip(String root, List<ZipMember> members) {
    String top = members.isEmpty() ? "" : InputFile.entry(members.get(0).path());
    boolean isWrapped =
        !top.contains("/")
            && CourseName.readings(top).isEmpty()
            && members.stream().allMatch(member -> member.path().startsWith(top + "/"));
    InputScanner input = new InputScanner(isWrapped ? root + "/" + top : root);
    input.addZip(members, path -> isWrapped ? path.substring(top.length() + 1) : path, 0);
    return input;
  }

  private void addZip(List<ZipMember> members, UnaryOperator<String> place, int depth) {
    members.forEach(member -> findEnvironment(place.apply(member.path())));
    for (ZipMember member : members) {
      String path = place.apply(member.path());
      try {
        add(path, member.entry().isUnixSymlink(), member::open, depth);
      } catch (IOException damaged) {
        reject(path, JudgeException.of("skipped.bad-zip", Submission.printable(path)));
      }
    }
  }

  private void findEnvironment(String path) {
    Matcher marker = ENVIRONMENT.matcher(path);
    if (marker.matches()) {
      environments.add(marker.group(1));
    }
  }

  /** Whether to look at what has this path. A folder is recorded here, since it may be empty. */
  private boolean shouldScan(String path) {
    if (path.isEmpty() || IGNORED.matcher(path).find()) {
      return false;
    }
    Stream<MatchResult> ofEnvironment =
        ENVIRONMENT_FOLDER
            .matcher(path)
            .results()
            .filter(match -> environments.contains(path.substring(0, match.start())));
    Optional<String> library =
        Stream.concat(LIBRARY.matcher(path).results(), ofEnvironment)
            .map(match -> path.substring(0, match.end()))
            .min(String::compareTo);
    if (library.isPresent() || path.endsWith("/")) {
      put(library.orElse(path), null, library.isPresent() ? "skipped.library" : null);
    }
    return library.isEmpty();
  }

  /** The depth counts the zips around the file, other than one that the user gave. */
  private void add(String stored, boolean isLink, IOSupplier<InputStream> content, int depth)
      throws IOException {
    if (depth > 0 && ++zipFiles > MAX_ZIP_FILES) {
      throw JudgeException.of("skipped.too-many-entries", MAX_ZIP_FILES);
    }
    if (!shouldScan(stored) || stored.endsWith("/")) {
      return;
    }
    String path = freePath(stored);
    if (path.length() > MAX_PATH_LENGTH) {
      String start = path.substring(0, MAX_PATH_LENGTH);
      reject(start, JudgeException.of("skipped.path-too-long", MAX_PATH_LENGTH));
    } else if (("/" + path).contains("/../")) {
      reject(path, JudgeException.of("skipped.outside", Submission.printable(path)));
    } else if (!isLink && ZIP.matcher(path).matches()) {
      addInnerZip(path, content, depth);
    } else if (!isLink && (Language.of(path).isPresent() || HEADER.matcher(path).matches())) {
      byte[] bytes = read(content, Source.MAX_BYTES, depth);
      Source code = Source.of(SourcePaths.join(root, path), Submission.printable(path), bytes);
      put(path, code.at(path), null);
    } else {
      String note = ARCHIVE.matcher(path).matches() ? "skipped.other-archive" : null;
      put(path, null, isLink ? "skipped.link" : note);
    }
  }

  /** A zip may have one name twice. The second becomes "main (2).c". */
  private String freePath(String stored) {
    String path = stored;
    for (int copy = 2; files.containsKey(Normalizer.normalize(path, NFC)); copy++) {
      repeated.add(Normalizer.normalize(stored, NFC));
      path = stored.replaceFirst("(\\.[^./]*)?$", " (" + copy + ")$0");
    }
    return path;
  }

  private void addInnerZip(String path, IOSupplier<InputStream> content, int depth)
      throws IOException {
    if (depth == 0) {
      zipFiles = 0;
      zipBytes = 0;
    }
    try {
      if (depth == MAX_ZIP_DEPTH) {
        throw JudgeException.of("skipped.zips-too-deep", MAX_ZIP_DEPTH);
      }
      byte[] zip = read(content, MAX_ZIP_MB << 20, depth + 1);
      put(path, null, null);
      try {
        List<ZipMember> members = ZipMember.all(new SeekableInMemoryByteChannel(zip));
        addZip(members, inner -> path + "/" + inner, depth + 1);
      } catch (IOException damaged) {
        throw JudgeException.of("skipped.bad-zip", Submission.printable(path));
      }
    } catch (RuntimeException | Error failure) {
      // A zip can make its reader fail in any way, down to filling the heap.
      files.values().removeIf(file -> file.path().startsWith(path + "/"));
      reject(
          path, failure instanceof JudgeException cause ? cause : Submission.unforeseen(failure));
    }
  }

  /** Stops one byte past the limit, whatever size a zip claims for the file. */
  private byte[] read(IOSupplier<InputStream> content, int limit, int depth) throws IOException {
    try (InputStream stream = content.get()) {
      byte[] bytes = stream.readNBytes(limit + 1);
      zipBytes += bytes.length;
      if (depth > 0 && zipBytes > MAX_ZIP_MB << 20) {
        throw JudgeException.of("skipped.too-large", MAX_ZIP_MB);
      }
      return bytes;
    }
  }

  private void reject(String path, JudgeException cause) {
    put(path, Source.unreadable(SourcePaths.join(root, path), cause).at(path), null);
  }

  private void put(String path, @Nullable Source code, @Nullable String note) {
    files.put(Normalizer.normalize(path, NFC), new InputFile(root, path, code, note));
  }

  @Override
  public Optional<Source> file(String path) {
    Optional<Source> code = Optional.ofNullable(files.get(path)).map(InputFile::code);
    if (!repeated.contains(path)) {
      return code;
    }
    JudgeException twice = JudgeException.of("skipped.same-name", Submission.printable(path));
    return code.map(first -> Source.unreadable(first.location(), twice).at(path));
  }

  @Override
  public List<String> list(String folder) {
    String prefix = SourcePaths.join(folder, "");
    return files.subMap(prefix, prefix + Character.MAX_VALUE).keySet().stream()
        .filter(path -> path.indexOf('/', prefix.length()) < 0)
        .map(SourcePaths::name)
        .toList();
  }
}
