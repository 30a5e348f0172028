package arbitro.api;

import java.util.Iterator;

/** Plays against a running program. It is made and trusted like a {@link Checker}. */
public interface Interactor {
  /**
   * A crash or a passed limit in any run outranks the ruling. A run that is left unfinished when
   * this returns, or when the next one starts, is stopped at no cost.
   *
   * @param runs each {@code next()} starts the program afresh, up to the test's {@code runs} times
   */
  Ruling play(TestData test, Iterator<Dialogue> runs);
}
