package grader.machine.jdk;

import grader.machine.Machine;
import java.io.FileDescriptor;
import java.io.OutputStream;

/** The twin of {@code FileOutputStream}, only for {@code FileDescriptor.out}: the usual way to get UTF-8 on Windows. */
public class SimFileOutputStream extends OutputStream {
    public SimFileOutputStream(FileDescriptor console) {}

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        Machine.current().screen().write(bytes, offset, length);
    }
}
