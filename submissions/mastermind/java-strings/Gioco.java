import java.io.*;

class Gioco {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String secret = String.valueOf(10000 + (int) (Math.random() * 10000)).substring(1);
        String guess = "";
        int attempts = 0;
        while (!guess.equals(secret)) {
            System.out.print("Tentativo n. " + ++attempts + ": ");
            guess = in.readLine().trim();
            int correct = 0, misplaced = 0;
            for (int i = 0; i < 4; i++) {
                if (guess.charAt(i) == secret.charAt(i)) correct++;
                else if (secret.indexOf(guess.charAt(i)) >= 0) misplaced++;
            }
            System.out.println(correct + " " + misplaced);
        }
        System.out.println("Bravo, hai indovinato in " + attempts + " tentativi!");
    }
}
