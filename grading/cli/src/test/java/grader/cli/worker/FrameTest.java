package grader.cli.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameTest {
    @Test
    void aFrameIsReadWholeOrNotAtAll() throws IOException {
        var frame = new Frame(Frame.Kind.FINDINGS, "é\n🐑");
        var written = new ByteArrayOutputStream();
        frame.write(new DataOutputStream(written));

        assertThat(read(written.toByteArray())).isEqualTo(frame);
        for (int length = 0; length < written.size(); length++) {
            byte[] cut = Arrays.copyOf(written.toByteArray(), length);
            assertThatIOException().isThrownBy(() -> read(cut));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Frame.MAX_BYTES + 1})
    void aLengthOutOfBoundsIsRefusedBeforeAnythingIsRead(int length) {
        byte[] header = ByteBuffer.allocate(5).put((byte) 1).putInt(length).array();

        assertThatIOException().isThrownBy(() -> read(header)).withMessage("Not a frame");
    }

    private static Frame read(byte[] bytes) throws IOException {
        return Frame.read(new DataInputStream(new ByteArrayInputStream(bytes)));
    }
}
