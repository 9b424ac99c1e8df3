package gridsolver.judge.language;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** JavaScript: what it requires or imports by a relative path. */
final class JavaScriptSyntax implements SourceSyntax {
  private static final Pattern MODULE =
      Pattern.compile("\\b(?:require|import|from)\\s*\\(?\\s*[\"'`](\\.\\.?/[^\"'`\\n]*)[\"'`]");

  private static final Pattern ES_MODULE = Pattern.compile("(?m)^(import|export)\\b *[\\w{*\"']");

  private static final Pattern TOP_LEVEL_CALL = Pattern.compile("(?m)^([\\w.]* ?\\()");
  private static final Pattern PRINTING = Pattern.compile("(console\\.log|stdout)");

  @Override
  public boolean runsAlone(Source file) {
    return contains(TOP_LEVEL_CALL, file) && contains(PRINTING, file);
  }

  /** Hides any package.json above. Only newer runtimes detect an ES module themselves. */
  @Override
  public Map<String, String> manifests(Source main) {
    boolean isEsModule = contains(ES_MODULE, main);
    return Map.of("package.json", isEsModule ? "{\"type\": \"module\"}" : "{}");
  }

  @Override
  public List<Source> uses(Source file, List<Source> program, SourceTree tree) {
    return find(MODULE, file)
        .flatMap(
            name ->
                tree.named(file.folder(), name, name + ".js", name + ".json", name + "/index.js")
                    .limit(1))
        .toList();
  }
}
