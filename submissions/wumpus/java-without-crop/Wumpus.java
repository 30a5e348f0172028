import java.util.HashSet;
import java.util.Set;

/** Keeps only the emptied cells: every other cell still holds x + y tokens. */
class Wumpus {
    private int n, m, x, y, points;
    private Set<Integer> emptied = new HashSet<>();

    Wumpus(int n, int m, int i, int j) {
        if (i < 0 || j < 0 || i >= n || j >= m) {
            System.out.println("Parametri non validi");
            System.exit(1);
        }
        this.n = n;
        this.m = m;
        visit(i, j);
    }

    Wumpus(Wumpus other) {
        assign(other);
    }

    void move(int i, int j) throws Exception {
        if (i < 0 || j < 0 || i >= n || j >= m || Math.hypot(i - x, j - y) != 1) {
            throw new Exception("Mossa non valida");
        }
        visit(i, j);
    }

    Wumpus assign(Wumpus other) {
        emptied = new HashSet<>(other.emptied);
        n = other.n;
        m = other.m;
        x = other.x;
        y = other.y;
        points = other.points;
        return this;
    }

    private void visit(int i, int j) {
        x = i;
        y = j;
        if (emptied.add(i * m + j)) {
            points += i + j;
        }
    }

    @Override
    public String toString() {
        StringBuilder s = new StringBuilder("Creatura: ").append(points);
        for (int cell = 0; cell < n * m; cell++) {
            s.append(cell % m == 0 ? '\n' : ' ');
            s.append(cell == x * m + y ? 'C' : cell == 0 || emptied.contains(cell) ? '-' : '*');
        }
        return s.toString();
    }
}
