package arbitro.language;

import arbitro.model.InputException;
import arbitro.model.Lang;
import arbitro.model.Message;
import arbitro.model.Program;

/** Which language a program is in. */
public sealed interface Detection {
  /** One that the exercise accepts. */
  record Recognised(Source source) implements Detection {}

  /** None that it accepts; the reason says what was found and what was expected. */
  record Unrecognised(Message reason) implements Detection {}

  /**
   * For a program that must have a language, such as a reference: having none is an input error.
   */
  default Source orRefuse(Program program) {
    if (this instanceof Unrecognised unknown) {
      throw new InputException(program.origin() + ": " + unknown.reason().in(Lang.EN));
    }
    return ((Recognised) this).source();
  }
}
