import arbitro.api.Ruling;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The group {@code secret}. Each check stops at the first game that satisfies it. */
final class SecretCheck {
  private static final int DIFFERENT_SECRETS = 6;
  private static final Words SEED =
      new Words(
          "Seed the generator once, at the start: srand(time(NULL)) or randomize() in C.",
          "Inizializza il generatore una volta sola, all'inizio: srand(time(NULL)) o randomize() in C.");
  private static final Words FIXED =
      new Words(
          "The secret is the same in every game: %s.",
          "Il segreto è lo stesso in ogni partita: %s.");
  private static final Words OVERFLOW =
      new Words(
          "The handout's formula N*(rand()-1)/RAND_MAX overflows on Linux and gives 0, and so does dividing rand() by RAND_MAX as integers. Use rand() % 10.",
          "La formula N*(rand()-1)/RAND_MAX della dispensa su Linux va in overflow e dà 0, come anche la divisione fra interi di rand() per RAND_MAX. Usa rand() % 10.");
  private static final Words FEW =
      new Words(
          "In %s games the program drew only these secrets: %s.",
          "In %s partite il programma ha estratto solo questi segreti: %s.");
  private static final Words TIED_DIGITS =
      new Words(
          "The digits of the secret are not drawn one by one. The secrets were: %s.",
          "Le cifre del segreto non sono estratte una per una. I segreti erano: %s.");
  private static final Words FIXED_PLACE =
      new Words(
          "Digit number %s of the secret never changes. The secrets were: %s.",
          "La cifra numero %s del segreto non cambia mai. I segreti erano: %s.");
  private static final Words MISSING_DIGITS =
      new Words(
          "In %s games no secret held these digits: %s.\nEach digit goes from 0 to 9, both included.",
          "In %s partite nessun segreto conteneva queste cifre: %s.\nOgni cifra va da 0 a 9, estremi compresi.");

  private SecretCheck() {}

  static Ruling varies(Match match) {
    return judge(match, SecretCheck::monotony);
  }

  static Ruling digits(Match match) {
    return judge(match, SecretCheck::missingDigits);
  }

  private static Ruling judge(Match match, Function<List<Code>, Optional<Words>> complaint) {
    do {
      match.nextProbed();
      if (complaint.apply(match.secrets()).isEmpty()) {
        return Ruling.accept();
      }
    } while (match.canGoOn());
    List<Code> secrets = match.secrets();
    if (match.secretIsFixed()) {
      Code secret = secrets.get(0);
      return FIXED.with(secret).then(secret.digits().equals("0000") ? OVERFLOW : SEED).reject();
    }
    Optional<Game> broken =
        match.games().stream().filter(game -> game.secret().isEmpty()).findFirst();
    if (broken.isPresent() && secrets.size() * 2 < match.games().size()) {
      return Breakdown.of(broken.get());
    }
    return complaint.apply(secrets).orElseThrow().reject();
  }

  private static Optional<Words> monotony(List<Code> secrets) {
    List<Code> different = secrets.stream().distinct().toList();
    if (different.size() < DIFFERENT_SECRETS) {
      return Optional.of(FEW.with(secrets.size(), list(different.stream())).then(SEED));
    }
    if (different.stream().allMatch(secret -> secret.differentDigits() <= 2)) {
      return Optional.of(TIED_DIGITS.with(list(different.stream())).then(SEED));
    }
    return IntStream.range(0, Code.LENGTH)
        .filter(place -> different.stream().map(secret -> secret.at(place)).distinct().count() == 1)
        .mapToObj(place -> FIXED_PLACE.with(place + 1, list(different.stream())))
        .findFirst();
  }

  private static Optional<Words> missingDigits(List<Code> secrets) {
    String seen = list(secrets.stream());
    String missing =
        list(IntStream.range(0, 10).boxed().filter(digit -> !seen.contains(digit.toString())));
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(MISSING_DIGITS.with(secrets.size(), missing));
  }

  private static String list(Stream<?> items) {
    return items.map(Object::toString).collect(Collectors.joining(", "));
  }
}
