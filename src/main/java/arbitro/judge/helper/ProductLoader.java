package arbitro.judge.helper;

import arbitro.model.FileTree;
import arbitro.model.JudgeException;
import java.util.ArrayList;
import java.util.List;

/** Loads the classes that a build made, from memory. */
final class ProductLoader extends ClassLoader {
  private static final String SUFFIX = ".class";

  private final FileTree products;

  private ProductLoader(FileTree products) {
    super(ProductLoader.class.getClassLoader());
    this.products = products;
  }

  static List<Class<?>> classes(FileTree products) {
    ProductLoader loader = new ProductLoader(products);
    List<Class<?>> classes = new ArrayList<>();
    for (String path : products.filter(name -> name.endsWith(SUFFIX)).files().keySet()) {
      String name = path.substring(0, path.length() - SUFFIX.length()).replace('/', '.');
      try {
        classes.add(loader.loadClass(name));
      } catch (ClassNotFoundException | LinkageError e) {
        throw new JudgeException("cannot load the exercise's class " + name + ": " + e, e);
      }
    }
    return classes;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] code =
        products
            .get(name.replace('.', '/') + SUFFIX)
            .orElseThrow(() -> new ClassNotFoundException(name))
            .bytes();
    return defineClass(name, code, 0, code.length);
  }
}
