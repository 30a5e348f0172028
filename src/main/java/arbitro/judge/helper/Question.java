package arbitro.judge.helper;

import arbitro.api.TestData;
import arbitro.model.Blob;
import arbitro.model.FileTree;
import arbitro.model.Hash;
import java.util.List;
import java.util.Optional;

/** A test as one of the exercise's own programs sees it. */
public record Question(Blob inputFile, Blob answerFile, List<String> args, FileTree files)
    implements TestData {
  @Override
  public String input() {
    return inputFile.text();
  }

  @Override
  public String answer() {
    return answerFile.text();
  }

  @Override
  public Optional<String> file(String path) {
    return files.get(path).map(Blob::text);
  }

  public Hash hash() {
    return Hash.builder()
        .add(inputFile.hash())
        .add(answerFile.hash())
        .add(args)
        .add(files.hash())
        .build();
  }
}
