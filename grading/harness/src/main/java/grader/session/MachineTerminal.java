package grader.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import grader.api.Trial;
import grader.machine.Keyboard;
import grader.machine.Machine;
import grader.text.Ansi;
import java.util.List;
import java.util.Scanner;
import java.util.function.Supplier;

/** The keyboard and screen of whichever run is the current one. */
final class MachineTerminal implements Trial.Terminal {
    private final Supplier<Machine> machine;
    private boolean used;

    MachineTerminal(Supplier<Machine> machine) {
        this.machine = machine;
    }

    @Override
    public void type(List<String> lines) {
        used = true;
        machine.get().keyboard().type(lines);
    }

    @Override
    public void pipe(String text) {
        used = true;
        machine.get().keyboard().pipe(text);
    }

    @Override
    public int linesRead() {
        return machine.get().keyboard().linesRead();
    }

    @Override
    public String readLine() {
        Keyboard keyboard = machine.get().keyboard();
        if (keyboard.isClosed()) {
            // It fails as the student's own method would.
            return new Scanner(keyboard, UTF_8).nextLine();
        }
        return keyboard.takeLine();
    }

    /** Whether the test gave the program anything to read. */
    boolean wasUsed() {
        return used;
    }

    @Override
    public void print(String text) {
        machine.get().screen().print(text);
    }

    @Override
    public String printed() {
        return machine.get().screen().printed();
    }

    @Override
    public String printedAfter(int lines) {
        return machine.get().screen().printedAfter(lines);
    }

    @Override
    public String transcript() {
        List<String> typed = machine.get().screen().typedLines();
        var text = new StringBuilder(printedAfter(0));
        for (int i = 0; i < typed.size(); i++) {
            text.append("<< ").append(typed.get(i)).append(" >>\n").append(printedAfter(i + 1));
        }
        return Ansi.remove(text.toString());
    }
}
