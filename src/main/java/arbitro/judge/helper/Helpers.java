package arbitro.judge.helper;

import arbitro.api.Checker;
import arbitro.api.Dialogue;
import arbitro.api.Interactor;
import arbitro.api.PrintedNumber;
import arbitro.api.Ruling;
import arbitro.api.TestData;
import arbitro.api.Validator;
import arbitro.language.Detection;
import arbitro.language.Executable;
import arbitro.language.Source;
import arbitro.language.catalog.Languages;
import arbitro.language.lex.Place;
import arbitro.language.lex.SourceSearch;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.InputException;
import arbitro.model.Memo;
import arbitro.model.Program;
import arbitro.model.Text;
import arbitro.model.spec.BuildSpec;
import arbitro.model.spec.Overlay;
import arbitro.model.spec.SourceQuery;
import arbitro.sandbox.Steps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Builds each of an exercise's own programs once. */
public final class Helpers {
  private static final List<Class<?>> API =
      List.of(
          Checker.class,
          Dialogue.class,
          Interactor.class,
          PrintedNumber.class,
          Ruling.class,
          TestData.class,
          Validator.class);
  private static final SourceQuery EXITS =
      new SourceQuery(
          List.of(),
          List.of(),
          Optional.of(Pattern.compile("System \\. exit|getRuntime \\( \\) \\. (exit|halt)")),
          false,
          Map.of());

  private final Languages languages;
  private final Steps steps;
  private final Memo<Program, Helper> built = new Memo<>();

  public Helpers(Languages languages, Steps steps) {
    this.languages = languages;
    this.steps = steps;
  }

  /** The program, ready to run. One that does not build is an error of the exercise. */
  public Helper of(Program program) {
    return built.get(program, () -> build(program));
  }

  /** Whether the judge knows the program's language. */
  public boolean recognises(Program program) {
    return languages.detect(program, List.of(), languages.plain()) instanceof Detection.Recognised;
  }

  private Helper build(Program program) {
    boolean usesApi =
        program.files().files().entrySet().stream()
            .anyMatch(
                file ->
                    FileTree.suffixOf(file.getKey()).equals(".java")
                        && Text.decode(file.getValue().bytes())
                            .contains(Checker.class.getPackageName()));
    BuildSpec spec = usesApi ? withApi() : languages.plain();
    Source source = languages.detect(program, List.of(), spec).orRefuse(program);
    Executable executable = source.build(spec).orRefuse(program);
    if (!usesApi) {
      return new Helper(program, steps, executable, List.of());
    }
    for (Place exit : SourceSearch.find(EXITS, source.language(), source.files())) {
      throw new InputException(
          program.origin()
              + ": "
              + exit.path()
              + ", line "
              + exit.line()
              + " would end the judge, inside which this class runs. Return a Ruling instead");
    }
    return new Helper(program, steps, executable, ProductLoader.classes(executable.products()));
  }

  private static BuildSpec withApi() {
    Map<String, Blob> classes = new HashMap<>();
    for (Class<?> type : API) {
      String path = type.getName().replace('.', '/') + ".class";
      classes.put(path, Blob.resource(path));
    }
    return BuildSpec.PLAIN.withParts(
        List.of(new Overlay("", FileTree.of(classes), Map.of(), false)));
  }
}
