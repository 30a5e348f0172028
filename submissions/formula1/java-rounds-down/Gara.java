import java.nio.file.*;
import java.util.*;

/** Formula 1, optional version. */
public class Gara {
    record Car(char letter, int x, int y, int dx, int dy) {}

    static List<String> track;

    static char cell(int x, int y) {
        if (y < 0 || y >= track.size() || x < 0 || x >= track.get(0).length()) return '#';
        return track.get(track.size() - 1 - y).charAt(x);
    }

    static char firstObstacle(int x, int y, int dx, int dy) {
        int n = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        for (int i = 1; i <= n; i++) {
            char c = cell(x + Math.floorDiv(i * dx, n), y + Math.floorDiv(i * dy, n));
            if (c != ' ') return c;
        }
        return ' ';
    }

    static void show(List<Car> cars) {
        for (int row = 0; row < track.size(); row++) {
            char[] line = track.get(row).toCharArray();
            for (Car car : cars)
                if (car.y() == track.size() - 1 - row) line[car.x()] = car.letter();
            System.out.println(line);
        }
    }

    public static void main(String[] args) throws Exception {
        track = Files.readAllLines(Path.of("pista.txt"));
        String[] input = new String(System.in.readAllBytes()).strip().split("\\s+", 4);
        int n = Integer.parseInt(input[0]), x = Integer.parseInt(input[1]), y = Integer.parseInt(input[2]);
        String rest = input[3].replaceAll("\\s", "");
        String keys = rest.substring(n).replaceAll("[^1-9q]", "") + "q";
        List<Car> cars = new ArrayList<>();
        for (int i = 0; i < n && cell(x, y) != '#'; i++) cars.add(new Car(rest.charAt(i), x, y, 0, 0));
        int next = 0;
        boolean won = false;
        do {
            show(cars);
            List<Car> left = new ArrayList<>();
            for (Car car : cars) {
                char key = keys.charAt(next++);
                if (key == 'q') return;
                int dx = car.dx() + (key - '1') % 3 - 1, dy = car.dy() + (key - '1') / 3 - 1;
                char met = firstObstacle(car.x(), car.y(), dx, dy);
                won |= met == '|' || met == '@';
                if (met == ' ') left.add(new Car(car.letter(), car.x() + dx, car.y() + dy, dx, dy));
            }
            cars = left;
        } while (!won && !cars.isEmpty());
    }
}
