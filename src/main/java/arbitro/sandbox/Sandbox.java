package arbitro.sandbox;

import arbitro.model.Labelled;

/**
 * Runs Steps, from any number of threads at once. Its methods throw {@link
 * arbitro.model.JudgeException} when the fault is the machine's and not the program's.
 */
public interface Sandbox extends AutoCloseable {
  /** How well programs are confined. */
  enum Level implements Labelled {
    NAMESPACES,
    LANDLOCK,
    NONE
  }

  /** How a running program's standard streams are connected. */
  enum Streams {
    /** Pipes, with no {@link Running.Waiting} events: the cheapest. */
    PIPES,
    /** Pipes, and the judge sees when the program waits for input. */
    WATCHED_PIPES,
    /** A terminal without echo, standard error included, watched in the same way. */
    TERMINAL
  }

  Level level();

  /** Runs a Step to its end, with its input as a file. */
  Outcome run(Step step);

  /** Starts a Step to talk to it. Its {@link Step#input} is not used. */
  Running start(Step step, Streams streams);

  /** Ends every process and removes every scratch folder. */
  @Override
  void close();
}
