package grader.cli.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** All that passes between the controller and a worker: a kind, a length, and bounded text. */
record Frame(Kind kind, String text) {
    enum Kind {
        /** A {@link Request}, as JSON. */
        REQUEST,
        /** The findings, as JSON. */
        FINDINGS,
        /** The key of the step that used up time or memory. The worker halts. */
        EXHAUSTED,
        /** What went wrong on our side. The worker halts. */
        FAULT
    }

    /** Above the largest submission, even with every character escaped. */
    static final int MAX_BYTES = 64 << 20;

    static Frame read(DataInputStream stream) throws IOException {
        int kind = stream.readUnsignedByte();
        int length = stream.readInt();
        if (kind >= Kind.values().length || length < 0 || length > MAX_BYTES) {
            throw new IOException("Not a frame");
        }
        byte[] text = stream.readNBytes(length);
        if (text.length < length) {
            throw new EOFException("Half a frame");
        }
        return new Frame(Kind.values()[kind], new String(text, StandardCharsets.UTF_8));
    }

    void write(DataOutputStream stream) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        stream.writeByte(kind.ordinal());
        stream.writeInt(bytes.length);
        stream.write(bytes);
        stream.flush();
    }
}
