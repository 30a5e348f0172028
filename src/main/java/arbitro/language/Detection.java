package arbitro.language;

import arbitro.model.Message;

/** Which language a program is in. */
public sealed interface Detection {
  /** One that the exercise accepts. */
  record Recognised(Source source) implements Detection {}

  /** None that it accepts; the reason says what was found and what was expected. */
  record Unrecognised(Message reason) implements Detection {}
}
