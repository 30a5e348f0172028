import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * A game of the student's class, called by reflection so that a class with a method missing still
 * compiles. Each method throws whatever the student's does.
 */
final class WumpusAdapter {
  private final Object game;

  private WumpusAdapter(Object game) {
    this.game = game;
  }

  static WumpusAdapter create(int n, int m, int i, int j) throws Throwable {
    return new WumpusAdapter(construct("Wumpus(n, m, i, j)", n, m, i, j));
  }

  WumpusAdapter copy() throws Throwable {
    return new WumpusAdapter(construct("Wumpus(other)", game));
  }

  void move(int x, int y) throws Throwable {
    call("move", x, y);
  }

  void assign(WumpusAdapter other) throws Throwable {
    call("assign", other.game);
  }

  WumpusAdapter crop(int k) throws Throwable {
    return new WumpusAdapter(call("crop", k));
  }

  @Override
  public String toString() {
    return String.valueOf(game);
  }

  private static Object construct(String signature, Object... args) throws Throwable {
    for (Constructor<?> constructor : Wumpus.class.getDeclaredConstructors()) {
      if (takes(constructor, args)) {
        return invoke(constructor, null, args);
      }
    }
    throw new NoSuchMethodException(signature);
  }

  private Object call(String name, Object... args) throws Throwable {
    for (Class<?> type = Wumpus.class; type != null; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals(name) && takes(method, args)) {
          return invoke(method, game, args);
        }
      }
    }
    throw new NoSuchMethodException("Wumpus." + name);
  }

  private static boolean takes(Executable member, Object[] args) {
    Class<?>[] types = member.getParameterTypes();
    boolean fits = types.length == args.length && !Modifier.isPrivate(member.getModifiers());
    for (int i = 0; fits && i < types.length; i++) {
      boolean whole = types[i] == int.class || types[i] == long.class;
      fits = types[i].isInstance(args[i]) || (whole && args[i] instanceof Integer);
    }
    return fits;
  }

  private static Object invoke(Executable member, Object target, Object[] args) throws Throwable {
    member.setAccessible(true);
    try {
      return member instanceof Method method
          ? method.invoke(target, args)
          : ((Constructor<?>) member).newInstance(args);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }
}
