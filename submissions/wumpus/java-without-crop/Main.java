public class Main {
    public static void main(String[] args) {
        System.out.println(new Wumpus(3, 5, 0, 2).crop(2));
    }
}
