package arbitro.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import arbitro.testing.Cli;
import java.nio.file.Path;

/**
 * A right program with one thing changed, and what the change costs.
 *
 * @param loses the groups in which it fails a test, parted by spaces
 * @param says a part of the feedback
 */
record Variation(String name, String from, String to, String loses, String says) {
  /** Another style, which costs nothing. */
  static Variation style(String name, String from, String to) {
    return new Variation(name, from, to, "", "");
  }

  /** Grades the variations of a fixture as one class, and holds each to what it should cost. */
  static void assertCosts(String exercise, String fixture, Path folder, Variation... variations) {
    String original = Cli.in(Cli.PROJECT).read("src/test/fixtures/" + fixture);
    for (Variation variation : variations) {
      assertThat(original).containsOnlyOnce(variation.from);
      Cli.in(folder)
          .write(
              "class/" + variation.name + "/" + Path.of(fixture).getFileName(),
              original.replace(variation.from, variation.to));
    }
    ExampleClass graded = ExampleClass.graded(exercise, folder.resolve("class"), folder);
    assertThat(variations)
        .allSatisfy(
            variation -> {
              assertThat(graded.failedGroups(variation.name)).isEqualTo(variation.loses);
              assertThat(graded.page(variation.name)).contains(variation.says);
            });
  }
}
