import arbitro.api.Dialogue;
import arbitro.api.Interactor;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import java.util.Iterator;

/** Plays Master Mind against a student's program. Each test's input is a {@link Plan}. */
public class Referee implements Interactor {
  @Override
  public Ruling play(TestData test, Iterator<Dialogue> runs) {
    Plan plan = Plan.parse(test.input());
    Match match = new Match(plan, runs);
    return switch (plan.check()) {
      case ANSWERS, REPEATS -> CountsCheck.judge(plan, match);
      case NUMBERING -> DialogueCheck.numbering(match.next());
      case LAYOUT -> DialogueCheck.layout(match.next());
      case CLOSING_LINE -> EndCheck.closingLine(match.nextWon());
      case ENDING -> EndCheck.ending(match.nextWon());
      case SECRET_VARIES -> SecretCheck.varies(match);
      case SECRET_DIGITS -> SecretCheck.digits(match);
    };
  }
}
