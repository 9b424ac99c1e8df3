package gridsolver.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** An SVG image read back, after the checks that every image must pass. */
public final class Drawing {
  private final Element root;

  public Drawing(String svg) {
    try {
      root =
          DocumentBuilderFactory.newDefaultNSInstance()
              .newDocumentBuilder()
              .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
              .getDocumentElement();
    } catch (IOException | ParserConfigurationException | SAXException fault) {
      throw new AssertionError("Not XML: " + svg, fault);
    }
    assertThat(svg).isASCII().doesNotContain("\"", "<script", "<style", "<image", "onload");
    assertThat(root.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    assertThat(all("title")).hasSize(1);
    List<String> ids = all("*").stream().map(element -> "#" + element.getAttribute("id")).toList();
    Rectangle card = new Rectangle(number(root, "width"), number(root, "height"));
    for (Element use : all("use")) {
      assertThat(ids).contains(use.getAttribute("href"));
      assertThat(card.contains(position(use))).as("%s holds %s", card, position(use)).isTrue();
    }
  }

  /** The bytes that this text takes as a JSON string. */
  public static long jsonSize(String text) {
    return text.length() + text.lines().count() + 2;
  }

  public int width() {
    return number(root, "width");
  }

  public String description() {
    return all("desc").get(0).getTextContent();
  }

  public List<String> texts() {
    return all("text").stream().map(Node::getTextContent).toList();
  }

  /** The ids of the shapes placed, in document order. */
  public List<String> shapes() {
    return all("use").stream().map(use -> use.getAttribute("href").substring(1)).toList();
  }

  public List<Point> positionsOf(String id) {
    return all("use").stream()
        .filter(use -> use.getAttribute("href").equals("#" + id))
        .map(Drawing::position)
        .toList();
  }

  public List<Element> all(String tag) {
    NodeList nodes = root.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> (Element) nodes.item(index))
        .toList();
  }

  private static Point position(Element use) {
    Point point = new Point(number(use, "x"), 0);
    for (Node node = use; node instanceof Element group; node = node.getParentNode()) {
      String[] words = group.getAttribute("transform").split("[( )]", -1);
      if (words[0].equals("translate")) {
        point.translate(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
      }
    }
    return point;
  }

  private static int number(Element element, String attribute) {
    return Integer.parseInt(element.getAttribute(attribute));
  }
}
