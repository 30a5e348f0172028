package arbitro.cli;

import arbitro.model.Lang;
import picocli.CommandLine.Option;

/** The options that shape what students read. */
final class FeedbackOptions {
  @Option(
      names = "--lang",
      paramLabel = "en|it",
      description = "The language of the feedback (default: en).")
  private Lang lang = Lang.EN;

  @Option(names = "--reveal", description = "Show students the details of hidden tests too.")
  private boolean reveal;

  Lang lang() {
    return lang;
  }

  boolean reveal() {
    return reveal;
  }
}
